"""--sync-test."""

import os
import random
import re
import subprocess

import pytest

PACT = os.environ["PACT"]
BUSY = """
2 type save user://a.save
5 type always find user://a.save
7 type travel
9 type mute
11 type rewind
14 type win
15 type keep
16 type recall
18 type load user://a.save
20 type delete user://a.save
22 type load user://a.save
24 type result
"""


def run(folder, flags, script=None, game=PACT):
    command = [game, "--headless", *flags.split(), *(["--input", "-"] if script else [])]
    return subprocess.run(
        command, input=script or "", cwd=folder, capture_output=True, text=True, timeout=300, check=False
    )


def expect_as_plain(folder, flags, script=None, game=PACT):
    plain = run(folder, f"{flags} --dump -", script, game)
    tested = run(folder, f"{flags} --dump - --sync-test", script, game)
    assert plain.returncode == 0
    assert (tested.returncode, tested.stderr, tested.stdout) == (0, plain.stderr, plain.stdout)


def test_a_sound_game_runs_as_it_does_without_it(tmp_path):
    expect_as_plain(tmp_path, "--frames 40 --trace --record a.replay --save a.save", BUSY)
    expect_as_plain(tmp_path, "--replay a.replay")
    expect_as_plain(tmp_path, "--frames 20 --load a.save", "45 type travel")


@pytest.mark.parametrize(
    ("fault", "frame", "named"),
    [
        ("static", 4, "actor 1 (Clerk): mark: 1 -> 2"),
        ("rand", 4, "actor 1 (Clerk): transform.position: [0, "),
        ("clock", 4, "actor 1 (Clerk): mark: "),
        ("transient", 33, "actor 1 (Clerk): mark: 1 -> 0"),
        ("draw", 4, "world.random: "),
        ("timer", 4, "timers[0].deadline: "),
        ("spawn", 4, "actor 2 (Clerk): there -> not there"),
    ],
)
def test_the_frame_and_the_first_field_that_differs_are_named(tmp_path, fault, frame, named):
    result = run(tmp_path, "--frames 60 --sync-test", f"3 type always {fault}")
    assert result.returncode == 1
    assert f"pact: error: frame {frame} differs when it is run again: {named}" in result.stderr


def test_a_local_field_that_reaches_the_state_gets_one_note(tmp_path):
    result = run(tmp_path, "--frames 20 --sync-test", "3 type always boast")
    assert result.returncode == 0
    [line] = result.stderr.splitlines()
    assert "frame 4 depends on the local field wins" in line
    assert "actor 1 (Clerk): mark: 0 -> 1" in line


def test_but_none_if_it_does_so_only_when_the_game_is_alone(tmp_path):
    expect_as_plain(tmp_path, "--frames 20", "3 type always muse")


@pytest.mark.parametrize("game", os.environ["EXAMPLES"].split(":"), ids=os.path.basename)
def test_the_examples_pass(tmp_path, game):
    usage = run(tmp_path, "--help", game=game).stdout
    actions = [name for line in re.findall(r"^Actions: (.*)", usage, re.MULTILINE) for name in line.split(", ")]
    frames = int(os.environ.get("SYNC_FRAMES", "80"))
    chance = random.Random(1)
    script = "2 key Enter\n" + "".join(
        f"{frame} {chance.choice(actions)} {chance.randrange(2)}\n" for frame in range(5, frames, 3) if actions
    )
    expect_as_plain(tmp_path, f"--frames {frames}", script, game)
