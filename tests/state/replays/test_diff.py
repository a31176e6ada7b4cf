"""`troupe diff`, on files that rally wrote."""

import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rally(flag, path, frames=60):
    subprocess.run([os.environ["RALLY"], "--headless", "--frames", str(frames), flag, path], check=True)
    with open(path) as file:
        return json.load(file)


def write(path, document):
    with open(path, "w") as file:
        file.write(document if isinstance(document, str) else json.dumps(document))


def diff(*paths):
    run = subprocess.run([sys.executable, os.environ["TROUPE"], "diff", *paths], capture_output=True, text=True)
    return run.returncode, (run.stdout + run.stderr).splitlines()


@pytest.mark.parametrize("flag", ["--dump", "--save"])
def test_equal_runs_are_the_same_and_a_later_frame_names_what_moved(flag):
    rally(flag, "a")
    rally(flag, "b")
    assert diff("a", "b") == (0, [])
    rally(flag, "b", 61)
    status, lines = diff("a", "b")
    assert status == 1
    assert any(line.endswith("frame: 60 -> 61") for line in lines)
    assert any(line.startswith("actor ") and "(Ball): transform.position: [" in line for line in lines)
    assert not any("checksum" in line for line in lines)


@pytest.mark.parametrize("flag", ["--dump", "--save"])
def test_a_missing_actor_does_not_shift_the_rest(flag):
    document = rally(flag, "a")
    write("a", document)
    del document["actors"][0]
    write("b", document)
    status, [line] = diff("a", "b")
    assert status == 1 and line.startswith("actor 1 (") and line.endswith("): only in a")


def test_a_value_left_to_the_defaults_is_compared_with_one_written():
    save = rally("--save", "a")
    ball = next(actor for actor in save["actors"] if actor["class"] == "Ball")
    ball["builtin"]["tick_enabled"] = save["defaults"]["Ball"]["builtin"]["tick_enabled"]
    write("b", save)
    assert diff("a", "b") == (0, [])
    del ball["builtin"]["tick_enabled"]
    save["defaults"]["Ball"]["builtin"]["transform"]["scale"] = [1.0, 1.0, 3.0]
    write("b", save)
    [line] = diff("a", "b")[1]
    assert line.endswith("(Ball): transform.scale: [1.0, 1.0, 1.0] -> [1.0, 1.0, 3.0]")


def test_the_two_formats_are_compared_by_what_they_hold():
    first, second = (f"{os.environ['SAVES']}/version{version}.save" for version in (1, 2))
    assert diff(first, second) == diff(second, first) == (0, [])
    with open(first) as file:
        save = json.load(file)
    save["actors"][1]["fields"]["whole"] = 3
    save["voices"][0]["gain"] = 0.5
    write("a", save)
    assert diff("a", second)[1] == ["actor 2 (Boat): whole: 3 -> 0", "sound: voices.slot_0.gain: 0.5 -> 1.0"]


@pytest.mark.parametrize("indent", [None, 1])
def test_a_save_that_a_tool_has_sorted_and_indented_loads_the_same(indent):
    save = rally("--save", "a")
    write("b", json.dumps(save | {"checksum": "none"}, sort_keys=True, indent=indent))
    for path in ("a", "b"):
        command = [os.environ["RALLY"], "--headless", "--load", path, "--frames", "5", "--save", f"{path}.later"]
        subprocess.run(command, check=True)
    assert diff("a", "b") == diff("a.later", "b.later") == (0, [])


def test_references_and_timers_are_shown_by_their_serial_numbers():
    save = rally("--save", "a")
    for path, serial in (("a", 4), ("b", 5)):
        save["view"]["camera"] |= {"target": {"@object": serial}, "fuse": {"@timer": 1} if path == "a" else None}
        write(path, save)
    assert diff("a", "b")[1] == ["view: camera.target: object #4 -> object #5", "view: camera.fuse: timer #1 -> null"]


def test_order_signs_and_odd_text_all_count():
    dump = rally("--dump", "a")
    dump["mode"] = {"type": "Match", "wind": 0.0, "on": True, "name": "a", "log": [1, 2, 3, 4, 5]}
    write("a", dump)
    dump["mode"] = {"type": "Match", "wind": -0.0, "on": 1, "name": "\n\ud800", "log": [1, 2, 3, 9], "new": None}
    dump["actors"].reverse()
    write("b", dump)
    assert diff("a", "b")[1] == [
        "actors: the order differs",
        "mode (Match): wind: 0.0 -> -0.0",
        "mode (Match): on: true -> 1",
        'mode (Match): name: "a" -> "\\n\\ud800"',
        "mode (Match): log[3]: 4 -> 9",
        "mode (Match): log[4]: only in a: 5",
        "mode (Match): new: only in b: null",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read b: No such file"),
        ('{"level": ', "b is cut short"),
        ("[]", "b is neither a dump nor a save"),
        ("[" * 100_000, "b is nested too deeply"),
        ("TRREPLAY", "b is a recording"),
        ('{"troupe_save": 3}', "b is not a save of version 1 to 2"),
        ('{"troupe_save": 1}', "a is a dump and b is a save"),
    ],
    ids=["missing", "cut", "foreign", "deep", "recording", "newer", "mixed"],
)
def test_trouble_has_status_2_and_names_the_file(text, cause):
    rally("--dump", "a")
    if text is not None:
        write("b", text)
    status, [line] = diff("a", "b")
    assert status == 2 and cause in line
