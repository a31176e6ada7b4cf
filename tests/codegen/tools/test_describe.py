import re
import shutil

import pytest
from command import EVERYTHING, HARBOUR, ROOT, troupe


def rows(*arguments, **options):
    """The output's lines, with columns split by | and line numbers left out."""
    result = troupe("describe", *arguments, **options)
    assert result.returncode == 0, result.stderr
    return [re.sub(" {2,}", "|", re.sub(r"yaml:\d+", "yaml", line.strip())) for line in result.stdout.splitlines()]


def test_each_member_says_where_it_comes_from():
    assert {
        "extends Ship > Pawn > Actor > Object",
        "speed|float|9|from Ship (schema.yaml), set by Scout|Knots.",
        "range|int|40|from Scout (schema.yaml)",
        "scale|vec3|[2, 2, 2]|set by Scout",
        "motor|Motor|from Ship (schema.yaml)",
        "power|float|2|set by Ship",
        "enemy|from Ship",
    } <= set(rows("Scout", HARBOUR))


def test_methods_and_listeners_name_the_function_that_runs():
    found = rows("Scout", EVERYTHING)
    assert "fire(power: float) -> int|from Ship (classes.yaml), overridden by Scout|scout_fire_impl" in found
    assert any("ship_construct_impl, then scout_construct_impl" in each for each in found)
    assert "ShipSunk|from Scout|scout_on_ship_sunk" in found


def test_options_are_shown():
    assert "round|int|9|from ArenaMode (classes.yaml), set by FinalMode" in rows("FinalMode", EVERYTHING)


@pytest.mark.parametrize(
    ("name", "row"), [("Team", "red|TEAM_RED"), ("Effect", "amount|int|5"), ("ShipSunk", "bounty|int|1")]
)
def test_other_types_are_described_too(name, row):
    assert row in rows(name, EVERYTHING)


def test_the_class_may_come_last():
    assert rows(HARBOUR, "Scout") == rows("Scout", HARBOUR)


def test_the_schema_folder_is_the_default(tmp_path):
    shutil.copytree(HARBOUR.parent, tmp_path / "schema")
    assert rows("Scout", cwd=tmp_path)[0] == "class Scout (schema/schema.yaml), Scout in C"


def test_a_built_in_needs_no_schema(tmp_path):
    found = rows("Pawn", cwd=tmp_path)
    assert found[0] == "class Pawn (built in), TrPawn in C"
    assert not any("last_holder" in each for each in found)
    assert rows("TrPawn", cwd=ROOT) == found


def test_a_typo_gets_the_nearest_name():
    result = troupe("describe", "Scuot", HARBOUR)
    assert (result.returncode, result.stdout) == (1, "")
    assert "unknown class 'Scuot'; did you mean 'Scout'?" in result.stderr
