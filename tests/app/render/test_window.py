"""Real windows under Xvfb, driven by real key and mouse events."""

import math
import os
import subprocess
import time

import pytest
from PIL import Image, ImageGrab

PATIENCE = 60


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Game:
    def __init__(self, program, env, log, flags):
        self.env, self.log = env, log
        with log.open("w") as output:
            self.process = subprocess.Popen([os.environ[program], *flags], env=env, stdout=output)

    def find_window(self, title):
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.env, text=True, timeout=PATIENCE).strip()

    def find(self, area, is_wanted):
        """The box around the wanted colours in an area of the screen, or None."""
        assert self.process.poll() is None
        picture = ImageGrab.grab(area, xdisplay=self.env["DISPLAY"])
        mask = Image.new("1", picture.size)
        mask.putdata([is_wanted(*color) for color in picture.getdata()])
        return mask.getbbox()

    def lines(self):
        return self.log.read_text().splitlines()

    def wait_for_line(self, line):
        wait_for(lambda: line in self.lines())


@pytest.fixture
def launch(desktop, tmp_path):
    games = []

    def start(program, title, *flags):
        games.append(Game(program, desktop, tmp_path / "output.txt", flags))
        games[-1].find_window(title)
        return games[-1]

    yield start
    for game in games:
        game.process.kill()
        game.process.wait()


def is_red(red, green, blue):
    return (red, green, blue) == (255, 0, 0)


@pytest.fixture
def echo(launch):
    game = launch("INPUT_ECHO", "Input echo")
    wait_for(lambda: game.find((0, 0, 400, 400), is_red) == (0, 0, 200, 100))
    return game


def test_a_real_key_moves_the_paddle_on_the_screen(launch):
    rally = launch("RALLY", "Rally")

    def paddle_y():
        box = rally.find((140, 0, 160, 540), lambda red, _green, blue: blue > max(red, 100))
        return (box[1] + box[3]) / 2 if box else math.nan

    wait_for(lambda: paddle_y() == 270)
    rally.xdotool("keydown", "w")
    wait_for(lambda: paddle_y() < 170)
    rally.xdotool("keyup", "w", "keydown", "Down")
    wait_for(lambda: paddle_y() > 370)


def test_a_fixed_step_is_drawn_between_its_frames(launch, tmp_path):
    script = tmp_path / "to_and_fro.txt"
    script.write_text("".join(f"{n} up {n % 2}\n{n} down {1 - n % 2}\n" for n in range(1, 1000)))
    rally, seen = launch("RALLY", "Rally", "--step", "1/6", "--input", script), set()

    def places():
        seen.add(rally.find((140, 0, 160, 540), lambda red, _green, blue: blue > max(red, 100)))
        return len(seen - {None})

    wait_for(lambda: places() > 6)  # the frames have the paddle in only two


def test_a_tap_gives_both_edges_once_and_the_game_can_quit(echo):
    echo.xdotool("key", "--delay", 0, "space")
    echo.wait_for_line("jump released")
    echo.xdotool("key", "Escape")
    assert echo.process.wait(PATIENCE) == 0
    assert [line for line in echo.lines() if "jump" in line] == ["jump pressed", "jump released"]


def test_resizing_letterboxes_the_picture_and_the_pointer(echo):
    echo.xdotool("windowsize", echo.window, 400, 400)
    wait_for(lambda: echo.find((0, 0, 400, 400), is_red) == (0, 100, 400, 300))
    wait_for(lambda: echo.find((0, 0, 400, 400), lambda *color: color == (0x10, 0x20, 0x30)) == (0, 0, 400, 400))
    echo.xdotool("mousemove", 100, 140)
    echo.wait_for_line("pointer 50 20")
    echo.xdotool("mousemove", 300, 40)
    echo.wait_for_line("pointer 150 -30")


def test_mouse_buttons_and_the_wheel_reach_the_game(echo):
    echo.xdotool("mousemove", 50, 50, "click", 3, "click", 4)
    for line in ("right pressed", "right released", "wheel 0 1"):
        echo.wait_for_line(line)


def test_a_captured_cursor_gives_motion_without_a_jump(echo):
    echo.xdotool("mousemove", 20, 30, "key", "c")
    echo.wait_for_line("captured")
    echo.xdotool("mousemove_relative", 7, 3)
    assert wait_for(lambda: [line for line in echo.lines() if "motion" in line]) == ["motion 7 3"]


def test_a_pointer_that_comes_back_to_a_captured_window_gives_no_jump(echo):
    echo.xdotool("mousemove", 20, 30, "key", "c")
    echo.wait_for_line("captured")
    echo.xdotool("keydown", "space")
    echo.wait_for_line("jump pressed")
    echo.xdotool("windowunmap", "--sync", echo.window)
    echo.wait_for_line("jump released")
    echo.xdotool("keyup", "space", "mousemove", 700, 600, "windowmap", "--sync", echo.window)
    echo.xdotool("windowfocus", "--sync", echo.window, "key", "space")
    wait_for(lambda: echo.lines().count("jump released") == 2)
    echo.xdotool("mousemove_relative", 7, 3)
    assert wait_for(lambda: [line for line in echo.lines() if "motion" in line]) == ["motion 7 3"]


def test_losing_the_focus_releases_what_is_held(echo):
    echo.xdotool("keydown", "space")
    echo.wait_for_line("jump pressed")
    echo.xdotool("windowunmap", echo.window)
    echo.wait_for_line("jump released")


def test_a_key_is_named_and_types_as_the_layout_has_it(desktop, launch):
    subprocess.run(["setxkbmap", "fr"], env=desktop, check=True, timeout=PATIENCE)
    echo = launch("INPUT_ECHO", "Input echo")
    echo.xdotool("key", 25)  # X's code for the place of W
    echo.wait_for_line("W is Z")
    echo.wait_for_line("typed <z>")


def test_typing_reaches_the_game(echo):
    echo.xdotool("type", "Hi!")
    wait_for(lambda: "".join(line[7:-1] for line in echo.lines() if line.startswith("typed")) == "Hi!")


def test_the_picture_fills_the_window_and_the_next_run_is_as_this_one_was_left(echo, launch):
    echo.xdotool("windowsize", echo.window, 300, 300)
    wait_for(lambda: echo.find((0, 0, 400, 400), is_red) == (0, 75, 300, 225))
    echo.xdotool("key", "F7")
    wait_for(lambda: echo.find((0, 0, 400, 400), is_red) == (0, 0, 300, 300))
    echo.xdotool("mousemove", 150, 270)
    echo.wait_for_line("pointer 100 180")
    echo.xdotool("key", "Escape")
    assert echo.process.wait(PATIENCE) == 0
    again = launch("INPUT_ECHO", "Input echo")
    wait_for(lambda: again.find((0, 0, 400, 400), is_red) == (0, 0, 300, 300))


def test_full_screen_covers_the_monitor_and_is_left_again(echo):
    echo.xdotool("key", "F8")
    wait_for(lambda: "1024x768" in echo.xdotool("getwindowgeometry", echo.window))
    echo.xdotool("key", "F8")
    wait_for(lambda: "200x100" in echo.xdotool("getwindowgeometry", echo.window))
