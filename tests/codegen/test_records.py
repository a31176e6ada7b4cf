"""What `troupe package` learns of a game from its generated C."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from troupe_codegen.cli.files import CommandError
from troupe_codegen.package.records import Record, built_game, choose

TROUPE = Path(__file__).resolve().parents[2] / "codegen/troupe"


@pytest.mark.parametrize(
    "title", ["Gems", '</title> "Проба" ??/ \\? \\\\??\n\t\u200b1,', 'я\\"1' * 1500], ids=["plain", "odd", "long"]
)
def test_the_title_and_the_icon_come_back_as_they_were_written(tmp_path, title):
    icon = tmp_path / "art/мой значок.png"
    icon.parent.mkdir()
    icon.touch()
    game = {"name": "gems", "title": title, "icon": icon.name, "start_level": "stage"}
    (tmp_path / "game.yaml").write_text(json.dumps({"game": game, "levels": {"stage": {"mode": "GameMode"}}}))
    subprocess.run([sys.executable, TROUPE, "generate", "game.yaml", "--out", "."], cwd=tmp_path, check=True)
    found = built_game(Record("x", False, "x", tmp_path / "x", tmp_path, tmp_path, [icon.parent], [tmp_path]))
    assert (found.schema_name, found.title, found.icon) == ("gems", title, icon)


def chosen_among(targets, *chosen):
    """Each target is (its name, its executable's, whether it has its own main)."""
    records = [Record(target, is_own, name, Path(), Path(), Path(), [], []) for target, name, is_own in targets]
    return [record.target for record in choose(records, chosen, Path())]


def test_a_main_of_its_own_is_packaged_alone_or_when_named():
    game, tool = ("game", "game", False), ("tool", "tool", True)
    assert chosen_among([game, tool]) == ["game"]
    assert chosen_among([game, tool], "tool") == chosen_among([tool]) == ["tool"]


def test_no_game_writes_over_the_archive_of_another():
    twins = [("demo", "gems", False), ("full", "gems", False)]
    with pytest.raises(CommandError, match="demo and full are both called 'gems'"):
        chosen_among(twins)
    assert chosen_among(twins, "full") == ["full"]
