"""--save, --load, --record and --replay, headless."""

import resource

import pytest

SCRIPT = "2 write 1\n5 write 0\n8 write 1\n14 write 0\n17 write 1\n"


@pytest.mark.parametrize("frame", [0, 7, 8, 10])
def test_a_loaded_game_goes_on_with_its_script_as_the_straight_run_does(diary, frame):
    diary.dump(f"--headless --frames {frame} --save a.save", SCRIPT)
    resumed = diary.dump(f"--headless --load a.save --frames {20 - frame}", SCRIPT)
    assert resumed == diary.dump("--headless --frames 20", SCRIPT)
    assert resumed["controllers"][0]["lines"] == 13


def test_one_file_can_be_loaded_and_saved_again(diary):
    diary.dump("--headless --frames 3 --save a.save")
    diary.dump("--headless --frames 3 --load a.save --save a.save")
    assert diary.dump("--headless --frames 0 --load a.save")["frame"] == 6


def test_a_game_that_failed_does_not_replace_the_save(diary):
    diary.dump("--headless --frames 3 --save a.save")
    result = diary.run("--headless --frames 9 --load a.save --save a.save", "5 spill 1")
    assert result.returncode == 1
    assert "a.save is left as it was" in result.stderr
    assert diary.dump("--headless --frames 0 --load a.save")["frame"] == 3


@pytest.mark.parametrize("flag", ["--load", "--replay"])
@pytest.mark.parametrize("name", ["missing", "foreign"])
def test_a_refused_file_gives_1_before_any_game_code_and_is_named_once(diary, flag, name):
    (diary.folder / "foreign").write_text("a shopping list")
    result = diary.run(f"--headless --frames 1 --trace --save a.save {flag} {name}")
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.startswith("diary: error: ")
    assert name in line
    assert not (diary.folder / "a.save").exists()


@pytest.mark.parametrize("flag", ["--save", "--record"])
def test_a_file_that_does_not_fit_gives_1(diary, flag):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    result = diary.run(f"--headless --frames 100 {flag} big", preexec_fn=fill_the_disk)
    assert result.returncode == 1
    assert "big" in result.stderr


def test_frames_and_the_script_move_on_while_the_game_goes_back(diary):
    script = "2 save 1\n6 load 1\n10 rewind 1\n12 rewind 0\n13 write 1\n"
    world = diary.dump("--headless --frames 15", script)
    assert (world["frame"], world["controllers"][0]["lines"]) == (7, 3)
    assert diary.dump("--headless --frames 50", "3 rewind 1")["frame"] < 3


def test_a_headless_run_keeps_out_of_the_data_folder(diary):
    diary.dump("--headless --frames 3", "2 save 1")
    assert list(diary.folder.iterdir()) == []


def test_a_replay_ends_where_its_recording_did(diary):
    recorded = diary.dump("--headless --frames 20 --seed 5 --record a.replay", SCRIPT + "3 save 1\n9 load 1\n")
    assert diary.dump("--headless --replay a.replay") == recorded
    assert diary.dump("--headless --replay a.replay --frames 99") == recorded
    assert diary.dump("--headless --replay a.replay --frames 4")["frame"] == 4


def test_a_recording_that_began_with_a_save_does_not_need_it(diary):
    diary.dump("--headless --frames 10 --save a.save", SCRIPT)
    recorded = diary.dump("--headless --frames 10 --load a.save --record a.replay", SCRIPT)
    (diary.folder / "a.save").unlink()
    assert diary.dump("--headless --replay a.replay") == recorded


def test_a_replay_that_differs_gives_1_and_names_the_frame(diary):
    diary.dump("--headless --frames 20 --record a.replay", SCRIPT)
    diary.env["DIARY_SMUDGE"] = "1"
    result = diary.run("--headless --replay a.replay --save a.save")
    assert result.returncode == 1
    assert "a.replay" in result.stderr
    assert "frame 12" in result.stderr
    assert diary.dump("--headless --frames 0 --load a.save")["frame"] == 12


def test_a_replay_shows_a_recorded_failure_again(diary):
    recorded = diary.run("--headless --record a.replay", "5 spill 1")
    replayed = diary.run("--headless --replay a.replay")
    assert (replayed.returncode, replayed.stderr) == (1, recorded.stderr)


def test_a_flag_that_the_file_overrides_gets_a_note(diary):
    diary.dump("--headless --frames 1 --save a.save")
    result = diary.run("--headless --frames 1 --load a.save --seed 3")
    assert (result.returncode, result.stderr) == (0, "diary: note: --seed is ignored: a.save has its own\n")


@pytest.mark.parametrize(
    "flags",
    [
        "--replay a --load b",
        "--replay a --input b",
        "--replay a --record b",
        "--replay a --save a",
        "--load a --record a",
        "--load a --dump a",
        "--save a --record a",
        "--save -",
    ],
)
def test_flags_that_contradict_give_2(diary, flags):
    result = diary.run(f"--headless --frames 1 {flags}")
    assert result.returncode == 2
    assert all(flag in result.stderr for flag in flags.split()[::2])
    assert list(diary.folder.iterdir()) == []
