import os
import subprocess
import time

from PIL import Image, ImageGrab

BLUE = (0, 0, 255)
IN_LEFT_PANEL, IN_RIGHT_PANEL = (6, 20), (473, 20)


def panels(picture):
    return [picture.convert("RGB").getpixel(point) != BLUE for point in (IN_LEFT_PANEL, IN_RIGHT_PANEL)]


def test_a_screenshot_has_the_panels_that_the_flags_ask_for(headless, tmp_path):
    for flags, expected in [([], [False, False]), (["--overlay"], [True, False]), (["--inspect", 1], [True, True])]:
        result = headless("--frames", 3, "--screenshot", "shot.png", *flags)
        assert (result.returncode, result.stderr) == (0, "")
        picture = Image.open(tmp_path / "shot.png")
        assert panels(picture) == expected
        assert picture.getpixel((240, 90)) == (255, 0, 0, 255)


def test_looking_changes_neither_the_trace_nor_the_dump(headless):
    flags = ["--frames", 3, "--trace", "--dump", "-"]
    plain, watched = headless(*flags), headless(*flags, "--inspect", 1, "--screenshot", "shot.png")
    assert "Crate" in plain.stdout
    assert (watched.stdout, watched.stderr) == (plain.stdout, plain.stderr)


def test_each_file_that_fails_is_reported_once(headless):
    result = headless("--frames", 5, "--level", "restless")
    assert result.returncode == 0
    first, second = result.stderr.splitlines()
    assert first.startswith("gauges: error: cannot load absent.png: ")
    assert second.startswith("gauges: error: cannot load missing.png: ")


def test_a_real_key_and_click_open_the_overlay_and_pick_an_actor(desktop):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=desktop, text=True, timeout=60).strip()

    def wait_for_panels(expected):
        deadline = time.monotonic() + 60
        while panels(ImageGrab.grab((0, 0, 480, 360), xdisplay=desktop["DISPLAY"])) != expected:
            assert game.poll() is None
            assert time.monotonic() < deadline, f"never saw {expected}"
            time.sleep(0.02)

    with subprocess.Popen([os.environ["GAUGES"]], env=desktop) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Gauges$")
            xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
            wait_for_panels([False, False])
            xdotool("key", "grave")
            wait_for_panels([True, False])
            xdotool("mousemove", 240, 90, "click", 1)
            wait_for_panels([True, True])
            xdotool("key", "grave")
            wait_for_panels([False, False])
        finally:
            game.kill()
