"""What --screenshot writes for rally."""

import os
import subprocess

from PIL import Image

BACKGROUND = (0x10, 0x10, 0x18)


def run_rally(env, *flags):
    command = [os.environ["RALLY"], *map(str, flags)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=False)


def screenshot(env, path, *flags):
    result = run_rally(env, "--screenshot", path, *flags)
    assert result.returncode == 0, result.stderr
    return Image.open(path).convert("RGB")


def at(picture, x, y):
    """The pixel where the default camera puts (x, y, 0)."""
    pixels_per_unit = 270 * 3**0.5 / 10
    return picture.getpixel((int(480 + x * pixels_per_unit), int(270 - y * pixels_per_unit)))


def test_with_no_display_the_paddles_and_ball_are_where_the_game_has_them(no_display, tmp_path):
    picture = screenshot(no_display, tmp_path / "shot.png", "--headless", "--frames", 90)
    assert picture.size == (960, 540)
    red, green, blue = at(picture, -7, 0)
    assert 64 < red < green < blue
    red, green, blue = at(picture, -3.25, 1.25)
    assert red > green > blue > 32
    assert at(picture, -3.25, -1.25) == at(picture, 0, 0) == picture.getpixel((0, 0)) == BACKGROUND


def test_a_window_gives_the_same_screenshot_as_no_display(desktop, no_display, tmp_path):
    flags = ("--frames", 8, "--step", 0.2)
    windowed = screenshot(desktop, tmp_path / "windowed.png", *flags)
    headless = screenshot(no_display, tmp_path / "headless.png", "--headless", *flags)
    assert len(headless.getcolors(1 << 24)) > 3
    assert windowed.tobytes() == headless.tobytes()


def test_a_screenshot_that_cannot_be_written_names_the_file_and_the_cause(no_display, tmp_path):
    path = tmp_path / "missing" / "shot.png"
    result = run_rally(no_display, "--headless", "--frames", 1, "--screenshot", path)
    assert result.returncode == 1
    assert f"cannot write {path}: No such file or directory" in result.stderr
