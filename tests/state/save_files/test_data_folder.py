"""What only a game in a window does, under Xvfb."""

import json
import os
import subprocess

import pytest
from render.conftest import desktop, no_display  # noqa: F401


@pytest.fixture(autouse=True)
def in_a_window(diary, desktop):  # noqa: F811
    diary.env["DISPLAY"] = desktop["DISPLAY"]


def visits(diary, flags=""):
    return diary.dump(f"--frames 1 {flags}")["instance"]["visits"]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_instance_lasts_and_a_headless_run_does_not_see_it(diary):
    assert diary.run("--frames 1").stderr == ""
    assert visits(diary, "--headless") == 1
    assert visits(diary) == 2
    assert diary.data.stat().st_mode & 0o777 == 0o700


def test_the_folder_falls_back_on_the_home_and_then_fails_aloud(diary):
    diary.env["XDG_DATA_HOME"] = "relative"
    visits(diary)
    assert (diary.folder / "home/.local/share/diary/instance.save").exists()
    del diary.env["HOME"]
    assert "no data folder" in diary.run("--frames 1").stderr


def test_a_damaged_instance_is_reported_and_kept(diary):
    diary.data.mkdir(parents=True)
    for number, text in enumerate(["first", "second"], 1):
        (diary.data / "instance.save").write_text(text)
        errors = diary.run("--frames 1").stderr
        assert "error: cannot load user://instance.save" in errors
        assert f"kept as user://instance.unread-{number}.save" in errors
    assert [path.read_text() for path in sorted(diary.data.glob("*unread*"))] == ["first", "second"]
    assert visits(diary) == 2


def test_a_damaged_instance_is_kept_even_if_the_game_never_tried_it(diary):
    diary.dump("--headless --frames 1 --save a.save")
    diary.data.mkdir(parents=True)
    (diary.data / "instance.save").write_text("torn")
    visits(diary, "--load a.save")
    assert (diary.data / "instance.unread-1.save").read_text() == "torn"


def test_a_replay_needs_none_of_the_players_files_and_writes_none(diary):
    diary.dump("--frames 3 --step 1/60", "1 write 1\n2 save 1")
    recorded = diary.dump("--frames 9 --record a.replay", "4 load 1\n7 save 1")
    assert recorded["controllers"][0]["lines"] == 2
    (diary.data / "slots/quick.save").unlink()
    before = files_in(diary.data)
    assert diary.dump("--replay a.replay") == recorded
    assert diary.dump("--replay a.replay --headless") == recorded
    assert files_in(diary.data) == before


def test_a_replay_goes_on_past_a_failure_as_the_game_did_and_stops_where_it_differs(diary):
    recorded = diary.dump("--frames 14 --record a.replay", "3 spill 1")
    assert diary.dump("--replay a.replay") == recorded
    diary.env["DIARY_SMUDGE"] = "1"
    result = diary.run("--replay a.replay")
    assert result.returncode == 1
    assert "frame 12" in result.stderr


def test_what_was_held_at_the_save_does_not_stick(diary):
    diary.dump("--headless --frames 3 --save a.save", "1 write 1")
    assert diary.dump("--load a.save --frames 3")["controllers"][0]["lines"] == 3
    assert diary.dump("--load a.save --frames 3", "1 write 1")["controllers"][0]["lines"] == 6


def test_a_headless_replay_plays_through_the_frames_that_failed_and_gives_1(diary):
    recorded = diary.dump("--frames 9 --record a.replay", "3 spill 1\n4 spill 0\n6 spill 1")
    result = diary.run("--headless --replay a.replay --dump -")
    assert (result.returncode, result.stderr.count("the ink is spilt")) == (1, 2)
    assert json.loads(result.stdout) == recorded


def test_a_last_frame_that_failed_is_not_saved(diary):
    diary.dump("--frames 4 --step 1/100 --save a.save", "3 spill 1")
    assert diary.run("--frames 3 --step 1/100 --save a.save", "3 spill 1").returncode == 1
    assert diary.dump("--headless --frames 0 --load a.save")["frame"] == 4


def test_steps_that_catch_up_each_get_their_input_and_stop_at_the_last(diary):
    flags, script = "--frames 100 --step 1/1000", "7 write 1\n50 write 0"
    assert diary.dump(flags, script) == diary.dump(f"--headless {flags}", script)


def test_a_step_waits_for_its_time(diary):
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run([os.environ["DIARY"], "--frames=2", "--step=1000"], env=diary.env, timeout=2, check=False)
