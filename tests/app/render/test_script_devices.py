"""Input scripts that work the pointer, the keys and the window."""

import os
import subprocess

import pytest
from PIL import Image

SCRIPT = """
1 pointer 10 20
2 click 30 40 right
3 type  Zoë #1 🙂
4 @type " x "
5 key space 1 # held
6 key Space 0
7 wheel 0 -2
8 close
9 close
10 pointer 1 1
"""
SAID = ["pointer 10 20", "pointer 30 40", "right pressed", "right released", "typed <Zoë #1 🙂>", "typed < x >"]
SAID += ["jump pressed", "jump released", "wheel 0 -2", "asked to quit", "asked to quit"]


def run(*flags, script=b""):
    command = [os.environ["INPUT_ECHO"], "--headless", *map(str, flags)]
    return subprocess.run(command, input=script, capture_output=True, timeout=60, check=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_script_points_clicks_and_types_and_its_recording_does_too(encoding, tmp_path):
    recording = tmp_path / "run.replay"
    played = run("--frames", 20, "--input", "-", "--record", recording, script=SCRIPT.encode(encoding))
    for result in (played, run("--replay", recording)):
        assert (result.returncode, result.stdout.decode().splitlines()) == (0, SAID)


def test_a_screenshot_has_the_shape_of_a_window_that_is_filled(tmp_path):
    shot = tmp_path / "shot.png"
    result = run("--frames", 3, "--input", "-", "--screenshot", shot, script=b"1 window 400 100\n1 key F7\n")
    assert result.returncode == 0
    with Image.open(shot) as picture:
        assert picture.convert("RGB").getcolors() == [(400 * 100, (255, 0, 0))]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"1 pointer 5", "expected FRAME pointer X Y"),
        (b"1 click 5 5 top", "expected FRAME click"),
        (b"1 key Nope", "expected FRAME key"),
        (b"1 window 0 5", "expected FRAME window"),
        (b"1 type", "expected FRAME type TEXT"),
        (b"1 type caf\xe9", "must be valid text"),
        (b"0 close", "counting from 1"),
    ],
)
def test_a_wrong_line_is_refused_with_its_form(line, message):
    result = run("--frames", 1, "--input", "-", script=b"\n" + line)
    assert result.returncode == 2
    assert "<stdin>:2: error:" in result.stderr.decode()
    assert message in result.stderr.decode()
