"""The files that flags name: none is lost, torn or silently left unwritten."""

import json
import os
import resource
import subprocess

import pytest

OUTPUTS = ["--dump", "--screenshot", "--video", "--audio", "--save", "--record"]


@pytest.mark.parametrize("flag", OUTPUTS)
@pytest.mark.parametrize(("path", "cause"), [("no/file", "No such file"), (".", "Is a directory")])
def test_a_path_that_cannot_be_written_gives_1_before_the_game_starts(diary, flag, path, cause):
    result = diary.run(f"--headless --trace {flag} {path}")
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"{path}: {cause}" in line
    assert list(diary.folder.iterdir()) == []


@pytest.mark.parametrize("flag", [flag for flag in OUTPUTS if flag != "--save"])
@pytest.mark.parametrize("spelling", ["./data/../data/diary/a", "soft", "hard", "user://a"])
def test_no_flag_overwrites_an_input_under_another_spelling(diary, flag, spelling):
    diary.dump("--headless --frames 2 --save user://a")
    save = diary.data / "a"
    (diary.folder / "soft").symlink_to(save)
    os.link(save, diary.folder / "hard")
    before = save.read_bytes()
    result = diary.run(f"--headless --frames 1 --load data/diary/a {flag} {spelling}")
    assert result.returncode == 2
    assert f"--load and {flag}" in result.stderr
    assert save.read_bytes() == before


@pytest.mark.parametrize("spelling", ["./new", "link"])
def test_two_outputs_cannot_be_one_new_file(diary, spelling):
    (diary.folder / "link").symlink_to("new")
    assert diary.run(f"--headless --frames 1 --save new --dump {spelling}").returncode == 2
    assert not (diary.folder / "new").exists()


def test_user_is_the_data_folder_in_every_flag(diary):
    diary.dump("--headless --frames 2 --save user://slots/a")
    (diary.data / "moves").write_text("3 write 1")
    flags = "--load user://slots/a --save user://slots/a --input user://moves --record user://r --dump user://d"
    assert diary.run(f"--headless --frames 2 {flags}").returncode == 0
    world = json.loads((diary.data / "d").read_text())
    assert world["controllers"][0]["lines"] == 2
    assert diary.dump("--headless --replay user://r") == world
    assert diary.run("--headless --save user://../a").returncode == 2


@pytest.mark.parametrize("flag", ["--dump", "--save"])
def test_a_full_disk_gives_1_and_leaves_the_old_file_alone(diary, flag):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (diary.folder / "file").write_text("old")
    assert diary.run(f"--headless --frames 1 {flag} file", preexec_fn=fill_the_disk).returncode == 1
    assert [path.read_text() for path in diary.folder.iterdir()] == ["old"]


def test_devices_and_standard_output_are_written_in_place(diary):
    result = diary.run("--headless --frames 2 --dump /dev/stdout --save /dev/null --record /dev/null")
    assert (result.returncode, json.loads(result.stdout)["frame"]) == (0, 2)
    log = diary.folder / "log"
    log.write_text("earlier\n")
    with log.open("a") as output:
        subprocess.run(
            [os.environ["DIARY"], "--headless", "--frames=2", "--dump=/dev/stdout"], stdout=output, check=True
        )
    assert log.read_text() == "earlier\n" + result.stdout


def test_a_named_pipe_gets_the_whole_dump(diary):
    os.mkfifo(diary.folder / "pipe")
    with subprocess.Popen(["cat", diary.folder / "pipe"], stdout=subprocess.PIPE) as reader:
        try:
            assert diary.run("--headless --frames 2 --dump pipe").returncode == 0
            assert json.loads(reader.communicate(timeout=60)[0])["frame"] == 2
        finally:
            reader.kill()


@pytest.mark.parametrize("variable", ["DIARY_SLOT", "DIARY_LAST_SAVE"])
def test_a_save_of_the_games_own_that_fails_gives_1_but_not_in_its_replay(diary, variable):
    diary.env[variable] = "no/file"
    result = diary.run("--headless --frames 3 --record a.replay", "2 save 1")
    assert result.returncode == 1
    assert "cannot save no/file" in result.stderr
    assert diary.run("--headless --replay a.replay").returncode == 0
