"""The inspector, worked with a real mouse and keyboard. It takes events in order, however slow its frames are."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from driving import Dev, first_assets
from PIL import Image

FIRST_CRATE = (400, 300)
SECOND_CRATE = (300, 150)
# The rows of a picked crate, from the top, and where their columns lie.
ROWS = ["transform", "position", "rotation", "scale", "tags", "weight", "title", "mood", "twin", "heir", "big"]
ROWS += ["finish", "shade", "parcels", "skin", "scratch"]
NAME, VALUE = 660, 850


def row(name):
    return 72 + 22 * ROWS.index(name)


class Studio:
    def __init__(self, folder, dev, display):
        self.folder, self.dev, self.display = folder, dev, display
        self.schema = folder / "studio.yaml"
        self.first_text = self.schema.read_text()
        self._builds = 1

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env={**os.environ, "DISPLAY": self.display}, check=True)

    def click(self, x, y, button=1):
        self.do("mousemove", x, y, "click", button)

    def drag(self, start, end):
        self.do("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def enter(self, name, text):
        self.click(VALUE, row(name))
        self.do("key", "End" if name == "title" else "Shift_L", "type", text)
        self.do("key", "Return")

    def choose(self, name, index, has_filter=False):
        self.click(VALUE, row(name))
        self.click(VALUE - 40, row(name) + 25 + 24 * has_filter + 18 * index)

    def use_menu(self, name, index):
        self.click(NAME, row(name), button=3)
        self.click(NAME + 40, row(name) + 33 + 18 * index)

    def crates(self):
        return [actor for actor in self.dev.states[-1]["actors"] if actor["type"] == "Crate"]

    def sees(self, crate=0, **fields):
        self.dev.wait_until(lambda: self.crates()[crate].items() >= fields.items())

    def sees_at(self, position, crate=0):
        self.dev.wait_until(lambda: self.crates()[crate]["transform"]["position"] == position)

    def reads(self, old="", new=""):
        """For after each write. It waits for the build too, which could else move an actor from under the mouse."""
        assert old in self.first_text
        self.dev.wait_until(lambda: self.schema.read_text() == self.first_text.replace(old, new))
        self._builds += 1
        self.dev.wait_until(lambda: len(self.dev.taken()) >= self._builds)

    def window_property(self, name):
        command = ["xprop", "-display", self.display, "-name", "studio", "-f", "_NET_WM_ICON", "32c", name]
        return subprocess.check_output(command, text=True)

    def pokes(self):
        return self.dev.states[-1]["controllers"][0]["pokes"]


def copy_studio(folder):
    shutil.copytree(Path(__file__).with_name("studio"), folder)
    (folder / "assets").mkdir()
    for name in ("letters.ttf", "sign.png"):
        (folder / "assets" / name).write_bytes(first_assets()[name])
    return folder


@pytest.fixture
def studio(troupe, display, tmp_path):
    folder = copy_studio(tmp_path / "my studio")
    files = sorted(folder.iterdir())
    with Dev(troupe, folder, env={"DISPLAY": display, "XDG_DATA_HOME": str(tmp_path / "data")}) as dev:
        dev.wait_until(lambda: dev.states)
        studio = Studio(folder, dev, display)
        studio.do("mousemove", 500, 450, "key", "F12")
        studio.click(*FIRST_CRATE)
        yield studio
        assert dev.process.poll() is None
    assert sorted(folder.iterdir()) == files


def test_dragging_an_actor_writes_its_place_in_the_schema(studio):
    studio.drag((460, 300), (535, 310))
    studio.reads("position: [-2, 0, 0]", "position: [-0.5, 0, 0]")
    studio.sees_at([-0.5, 0, 0])
    studio.do("key", "ctrl+z")
    studio.reads()
    studio.sees_at([-2, 0, 0])
    studio.do("key", "ctrl+y")
    studio.reads("position: [-2, 0, 0]", "position: [-0.5, 0, 0]")
    studio.do("key", "ctrl+z")
    studio.reads()
    studio.sees_at([-2, 0, 0])

    # A quarter of the way round the ring that faces the camera.
    studio.do("key", "ctrl+2")
    studio.drag((459, 241), (341, 241))
    studio.reads("position: [-2, 0, 0]", "position: [-2, 0, 0], rotation: { roll: 90 }")
    studio.do("key", "ctrl+z", "ctrl+3")
    studio.reads()
    studio.click(*SECOND_CRATE)
    studio.drag((350, 150), (434, 150))
    studio.reads("position: [-4, 3, 0]", "position: [-4, 3, 0], scale: [2, 1, 1]")
    studio.do("key", "ctrl+z")
    studio.reads()

    # The free camera moves the picture, and not the game's camera.
    camera = studio.dev.states[-1]["camera"]
    studio.do("mousemove", 500, 450, "mousedown", 2, "mousemove", 500, 550, "mouseup", 2, "key", "ctrl+1")
    studio.drag((300, 250), (350, 300))
    studio.reads("position: [-4, 3, 0]", "position: [-3, 2, 0]")
    studio.sees_at([-3, 2, 0], crate=1)
    assert studio.dev.states[-1]["camera"] == camera

    studio.click(730, 43)
    studio.reads("      - { type: Crate, transform: { position: [-4, 3, 0] } }\n", "")
    studio.dev.wait_until(lambda: len(studio.crates()) == 1)
    studio.do("key", "ctrl+z")
    studio.reads("position: [-4, 3, 0]", "position: [-3, 2, 0]")
    studio.sees_at([-3, 2, 0], crate=-1)
    assert studio.pokes() == 0

    studio.click(30, 19)
    studio.click(60, 60)
    last = "      - { type: Reporter, transform: { position: [0, -9, 0] } }\n"
    studio.dev.wait_until(lambda: len(studio.crates()) == 3)
    assert studio.schema.read_text().endswith(last + "      - { type: Crate, transform: { position: [0, 2, 0] } }\n")


def test_fields_are_changed_written_and_undone_across_a_new_schema(studio):
    before = studio.crates()[0]
    studio.enter("weight", "77")
    studio.enter("title", " 7")
    studio.choose("mood", 1)
    studio.choose("twin", 2, has_filter=True)
    studio.enter("big", "7")
    studio.click(786, row("parcels"))
    studio.choose("finish", 1)
    parcels = [*before["parcels"], {"label": "", "grams": 5}]
    finish = {"kind": "oil", "coats": 0}
    studio.sees(weight=77, title="ящик 📦 7", mood="cross", twin=2, big=7, parcels=parcels, finish=finish)

    assert {state["actors"][0]["weight"] for state in studio.dev.states} == {10, 77}

    studio.use_menu("weight", 1)
    studio.reads("default: 10", "default: 77")
    studio.sees(crate=1, weight=77)
    studio.do("key", *["ctrl+z"] * 8)
    studio.reads()
    studio.sees(**before)
    studio.sees(crate=1, weight=10)

    # Neither the clicks nor the sevens have reached the game, which has its keys back now.
    assert studio.pokes() == 0
    studio.do("key", "7")
    studio.dev.wait_until(lambda: studio.pokes() == 1)

    # Back along the timeline, and on from there.
    frame = studio.dev.states[-1]["frame"]
    count = len(studio.dev.states)
    studio.click(240, 574)
    studio.do("key", "F8")
    studio.dev.wait_until(lambda: any(state["frame"] < frame for state in studio.dev.states[count:]))


def test_assets_classes_transient_fields_and_the_window_take_edits(studio):
    studio.choose("skin", 1)
    studio.choose("heir", 1, has_filter=True)
    studio.enter("scratch", "5")
    studio.sees(skin="sign", heir="Reporter", echo=5)
    studio.do("key", "ctrl+z")
    studio.sees(echo=0)
    studio.use_menu("skin", 0)
    studio.reads("position: [-2, 0, 0] }", "position: [-2, 0, 0] }, skin: sign")

    assert "maximum size" not in studio.window_property("WM_NORMAL_HINTS")
    studio.schema.write_text(studio.first_text.replace("600] }", "600], resizable: false }, icon: sign.png"))
    studio.dev.wait_until(lambda: "= 8, 8," in studio.window_property("_NET_WM_ICON"))
    studio.dev.wait_until(lambda: "maximum size: 1000 by 600" in studio.window_property("WM_NORMAL_HINTS"))
    Image.new("RGB", (16, 16)).save(studio.folder / "assets/sign.png")
    studio.dev.wait_until(lambda: "= 16, 16," in studio.window_property("_NET_WM_ICON"))


def test_a_mistake_is_shown_over_a_screenshot(troupe, tmp_path):
    folder = copy_studio(tmp_path / "studio")
    with Dev(troupe, folder, "--", "--headless", "--screenshot", tmp_path / "shot.png") as dev:
        dev.wait_until(lambda: dev.states)
        (folder / "studio.yaml").write_text("game: [")
        dev.says("error")
        frame = dev.states[-1]["frame"]
        dev.wait_until(lambda: dev.states[-1]["frame"] > frame + 30)
        dev.press_ctrl_c()
        dev.finish()
    top = Image.open(tmp_path / "shot.png").convert("RGB").crop((0, 0, 300, 30))
    assert sum(red > 120 and red > 1.6 * green for red, green, _ in top.getdata()) > 200
