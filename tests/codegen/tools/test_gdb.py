"""Prints a real game's objects in a real gdb."""

import os
import re
import subprocess

import pytest
from command import ROOT

DEBUGGEE = os.environ["DEBUGGEE"]
GDB = ["gdb", "-nx", "-batch", "-x", ROOT / "codegen/gdb/troupe_gdb.py"]
EXPECTED = {
    "ship->motto": r'"say \"hi\""',
    "ship->cargo": 'list of 2 = {"rum", ""}',
    "ship->target": "ref to ADDRESS <Ship #2>",
    "ship->part": "ref to ADDRESS <Motor>",
    "ship->wreck": "ref (gone)",
    "ship->fleet": "list of 2 = {ref to ADDRESS <Ship #2>, none}",
    "ship->effect": "{kind = EFFECT_SLOW_HEAL, slowHeal = {amount = 5}}",
    "ship->wanted": "list of 1 = {docked}",
    "ship->home": "port",
    "ship->channel": "wall",
    "ship->escort": "class Scout",
    "ship->transform.scale": "(2, 2, 2)",
    "$tr_get(ship->target)->effect": "{kind = EFFECT_STUN}",
    "$tr_get(ship->target, ship->world)->speed": "6",
    "$tr_get(ship->wreck) == 0": "1",
    "(Ship *)0": "(Ship *) 0x0",
    "(Ship *)8": "(Ship *) 0x8",
}


def debug(start, expressions, *files):
    commands = [*start, "set print elements unlimited", *(f"print {each}" for each in expressions)]
    arguments = [part for each in commands for part in ("-ex", each)]
    result = subprocess.run([*GDB, *arguments, DEBUGGEE, *files], capture_output=True, text=True, check=False)
    printed = re.findall(r"^\$\d+ = (.*)", re.sub("0x[0-9a-f]{5,}", "ADDRESS", result.stdout), re.MULTILINE)
    assert "Python Exception" not in result.stdout + result.stderr
    assert len(printed) == len(expressions), result.stdout + result.stderr
    return dict(zip(expressions, printed, strict=True))


@pytest.fixture(scope="module")
def printed():
    return debug(["break inspect", "run", "backtrace"], [*EXPECTED, "*actor", "actor", "*mode", "*buoy"])


@pytest.mark.parametrize("expression", EXPECTED)
def test_a_value_reads_as_the_schema_wrote_it(printed, expression):
    assert printed[expression] == EXPECTED[expression]


def test_an_object_shows_its_real_class_with_flat_fields(printed):
    text = printed["*actor"]
    assert text.startswith("Scout #1 = {world = ADDRESS, alive = true, ")
    assert ", controller = ADDRESS <PlayerController>, speed = 9, " in text
    assert ", target = ref to ADDRESS <Ship #2>, " in text
    assert ", motor = Motor = {" in text
    assert text.endswith(", range = 40, tags = [enemy, pickup]}")
    assert "tr_" not in text
    assert printed["*mode"].startswith("GameMode = {")


def test_tags_show_however_many_the_game_has(printed):
    assert printed["*buoy"].endswith(", tags = [docked, t60, t61, t63]}")


def test_a_pointer_shows_its_object(printed):
    assert printed["actor"] == printed["*actor"].replace("Scout #1", "ADDRESS <Scout #1>", 1)


@pytest.mark.skipif(os.environ["SANITIZED"] == "1", reason="the core would hold terabytes of shadow memory")
def test_references_resolve_in_a_core_file(tmp_path):
    core = tmp_path / "core"
    debug(["break inspect", "run", f"generate-core-file {core}"], [])
    assert debug([], ["ship->target"], core) == {"ship->target": EXPECTED["ship->target"]}
