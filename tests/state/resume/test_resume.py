"""A game goes on from a save or a snapshot as it would have. RESUME_CUTS=n tries n random cuts, and later ones."""

import os
import random
import subprocess

import pytest

FRAMES = 600
NO_USE = 3
CUTS = int(os.environ.get("RESUME_CUTS", os.environ["USUAL_CUTS"]))
LATEST_FRAME = int(os.environ["LATEST_FRAME"]) * (10 if "RESUME_CUTS" in os.environ else 1)


def play(folder, mode, seed, cut):
    command = [os.environ["PROGRAM"], mode, str(seed), str(cut), str(FRAMES)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module", params=range(CUTS))
def straight(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    dice = random.Random(request.param)
    for _ in range(500):
        seed, cut = dice.randrange(1 << 31), 2 * dice.randrange(LATEST_FRAME) + request.param % 2
        run = play(folder, "straight", seed, cut)
        if run.returncode != NO_USE:
            break
    assert (run.returncode, run.stderr) == (0, ""), run.args
    lines = run.stdout.splitlines()
    assert len(lines) == 1 + FRAMES
    assert len(set(lines)) > FRAMES // 2
    return folder, seed, cut, lines


@pytest.mark.parametrize("mode", ["load", "snapshot"])
def test_each_frame_after_the_cut_has_the_hash_of_the_straight_run(straight, mode):
    folder, seed, cut, expected = straight
    run = play(folder, mode, seed, cut)
    for frame, (line, wanted) in enumerate(zip(run.stdout.splitlines(), expected, strict=False)):
        assert line == wanted, f"{frame} frames after the cut: {run.args}"
    assert (run.returncode, run.stderr) == (0, ""), run.args
    assert run.stdout.count("\n") == len(expected)
    assert (folder / f"{mode}.end").read_bytes() == (folder / "straight.end").read_bytes()
