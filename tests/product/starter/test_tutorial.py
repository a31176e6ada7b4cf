"""Follows docs/tutorial.md from top to bottom, and plays the game of docs/recipes.md.

- In a `console` block, a line after `$ ` is run, and the lines below it must be in its output. It must fail if they
  hold `error:`, and otherwise succeed.
- `troupe dev` is left running, headless. A `text` block is what it must print next, numbers aside.
- A `diff` block edits the file on its first line.
- A block under `<!-- example: skip; file PATH -->` is a new file.
- An `sh` block needs another toolchain or machine, so it is left to tests/platforms.
"""

import json
import re

import pytest
from terminal import ROOT

BLOCK = re.compile(r"(?:^<!-- example: skip; file (\S+) -->\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def type_commands(terminal, session):
    for entry in re.split(r"(?m)^\$ ", session)[1:]:
        command, *expected = entry.splitlines()
        if command.startswith("cd "):
            terminal.folder /= command.removeprefix("cd ")
            continue
        if command == "troupe dev":
            terminal.start("troupe dev -- --headless --dump ../live.json")
            terminal.wait_for(expected)
            continue
        output = terminal.run(command, succeeds="error:" not in entry)
        for line in expected:
            assert line in output


def apply_diff(folder, diff):
    heading, *lines = diff.splitlines(keepends=True)
    path = folder / heading.removeprefix("--- ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
    text = path.read_text()
    assert text.count(old) == 1, diff
    path.write_text(text.replace(old, new))


def test_the_tutorial_does_what_it_says(installed):
    for path, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if path:
            (installed.folder / path).write_text(text)
        elif language == "diff":
            apply_diff(installed.folder, text)
        elif language == "text":
            installed.wait_for(text.splitlines())
        elif language != "sh":
            assert language == "console"
            type_commands(installed, text)

    # One last edit ends the game, which has then had all the others.
    installed.run("sed -i 's/^void ghost_tick_impl.*/& tr_engine_quit(self->engine);/' src/ghost.c")
    assert installed.wait_for_exit() == 0
    live = json.loads((installed.folder / "../live.json").read_text())
    assert live["level"] == "island" and live["mode"]["pause_menu"] == "Pause"
    assert {"Hero", "Ghost", "Rock"} <= {actor["type"] for actor in live["actors"]}
    assert installed.run("troupe stubs schema --sources src") == ""
    assert any((installed.folder / "caught.wav").read_bytes()[1000:])


def test_the_recipes_make_a_game_with_options_a_save_and_two_players(installed):
    installed.run("troupe new .; rm schema/* src/*; sed -i /troupe_add_test/d CMakeLists.txt")
    source = '#include "duo.gen.h"\n'
    for number, (_, language, text) in enumerate(BLOCK.findall((ROOT / "docs/recipes.md").read_text())):
        if language == "yaml":
            (installed.folder / f"schema/{number}.yaml").write_text(text)
        else:
            source += text
    (installed.folder / "src/game.c").write_text(source)
    installed.run("sed -i 's/add_game([^ ]*/add_game(duo/' CMakeLists.txt; cmake -B build; cmake --build build")

    def play(*steps):
        """Takes a step in every tenth frame, and gives the x of each hero."""
        (installed.folder / "moves.txt").write_text("".join(f"{10 * n} {step}\n" for n, step in enumerate(steps, 1)))
        installed.run(f"build/duo --headless --input moves.txt --frames {10 * len(steps) + 5} --dump world.json")
        actors = json.loads((installed.folder / "world.json").read_text())["actors"]
        return [actor["transform"]["position"][0] for actor in actors if actor["type"] == "Hero"]

    enter, down, escape = "key Enter", "key Down", "key Escape"
    new_game_and_walk = [enter, "key Right 1", "key Right 0"]
    assert play(*new_game_and_walk) == pytest.approx([0, 2 + 5 / 6], abs=0.001)

    faster = [down, enter, down, "key Right", escape, "key Up"]
    assert play(*faster, *new_game_and_walk) == pytest.approx([0, 2 + 6 / 6], abs=0.001)

    save_and_leave = [escape, down, down, enter]
    assert play(*new_game_and_walk, *save_and_leave) == []
    assert play(*new_game_and_walk, *save_and_leave, enter) == play(*new_game_and_walk)
