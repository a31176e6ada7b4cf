"""The arena in a real window under Xvfb, driven by real key and mouse events."""

import time

from PIL import ImageGrab
from render.conftest import desktop, no_display  # noqa: F401
from render.test_window import launch, wait_for  # noqa: F401

SELECTED, HEALTHY = (0x35, 0xE0, 0xFF), (0x5D, 0xFF, 0x9A)
PLAY, RESUME, HEALTH_BAR = (110, 330), (110, 280), (120, 670)


def test_a_click_starts_a_match_and_escape_pauses_it(launch):  # noqa: F811
    arena = launch("ARENA", "Arena")
    arena.xdotool("windowsize", arena.window, 640, 360)

    def picture():
        assert arena.process.poll() is None
        return ImageGrab.grab((0, 0, 640, 360), xdisplay=arena.env["DISPLAY"])

    def shows(color, point):
        return picture().getpixel((point[0] // 2, point[1] // 2)) == color

    def moves():
        before = picture()
        time.sleep(0.5)
        return picture() != before

    wait_for(lambda: shows(SELECTED, PLAY))
    arena.xdotool("mousemove", PLAY[0] // 2, PLAY[1] // 2, "click", 1)
    wait_for(lambda: shows(HEALTHY, HEALTH_BAR))

    arena.xdotool("key", "Escape")
    wait_for(lambda: shows(SELECTED, RESUME))
    wait_for(lambda: not moves())

    arena.xdotool("key", "Return")
    wait_for(lambda: not shows(SELECTED, RESUME))
    wait_for(moves)
