"""troupe new"""

import json
import shlex

import pytest
import yaml
from terminal import ROOT

from troupe_codegen.cli import main


@pytest.mark.parametrize("where", ["installed", "checkout"])
def test_the_printed_commands_build_test_and_play_the_game(request, where):
    terminal = request.getfixturevalue(where)
    printed = terminal.run('troupe new "2 Café\'s-gems"')
    commands = [line.strip() for line in printed.splitlines() if line.startswith("    ")]
    assert commands.pop(1) == "troupe dev"  # test_tutorial.py runs it
    if where == "checkout":  # This builds Troupe too, and the renderer would double the time.
        commands[1] += " -DTROUPE_GRAPHICS=OFF"
    output = terminal.run("\n".join(commands) + " --headless --frames 5 --dump world.json")
    assert "100% tests passed" in output and "warning" not in output.lower()

    (game,) = terminal.folder.iterdir()
    assert "Hero" in [actor["type"] for actor in json.loads((game / "world.json").read_text())["actors"]]
    assert "src/game.c" in (game / "build/compile_commands.json").read_text()
    modeline = (game / "schema/game.yaml").read_text().splitlines()[0]
    assert "Hero" in (game / "schema" / modeline.partition("$schema=")[2]).read_text()
    assert (game / ".gitignore").exists()


def test_a_troupe_that_is_not_on_the_path_is_spelt_out(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["new", str(tmp_path / "gems")]) == 0
    assert [str(ROOT / "codegen/troupe"), "dev"] == shlex.split(capsys.readouterr().out.splitlines()[3])


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("Space Race-2", "space_race_2"),
        ("2048", "game_2048"),
        ("int", "game_int"),
        ("test", "game_test"),
        ("tr", "game_tr"),
        ("Éclair", "eclair"),
        ("ゲーム", "my_game"),
        ('a: "b" #@NAME@ \\', "a_b_name"),
    ],
)
def test_any_folder_name_gives_a_valid_game(tmp_path, folder, name):
    assert main(["new", str(tmp_path / folder)]) == 0
    assert main(["check", str(tmp_path / folder / "schema")]) == 0
    game = yaml.safe_load((tmp_path / folder / "schema/game.yaml").read_bytes())["game"]
    assert (game["name"], game["title"]) == (name, folder)


def test_a_fresh_repository_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / ".git").is_dir() and (tmp_path / "CMakeLists.txt").is_file()


@pytest.mark.parametrize(("target", "cause"), [(".", "is not empty"), (".notes", "Not a directory")])
def test_what_is_there_already_is_refused_and_untouched(tmp_path, capsys, target, cause):
    (tmp_path / ".notes").write_text("mine")
    assert main(["new", str(tmp_path / target)]) == 1
    assert cause in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {".notes": "mine"}
