"""Grids as people type them, and what else a level says: its mode's values, its camera and its parents."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from troupe_codegen.check import grids

HEAD = """game: { name: demo, start_level: main }
classes:
  Wall: { extends: Actor }
  Coin: { extends: Actor, fields: { worth: int }, defaults: { transform: { position: [0, 0.5, 0] } } }
  Quest: { extends: GameMode, fields: { goal: int }, options: { round: int } }
levels:
  main:
"""


def level(*lines, mode="GameMode"):
    return HEAD + "".join(f"    {line}\n" for line in (f"mode: {mode}", *lines))


def grid(*rows, legend='"#": Wall, c: Coin', style="|", more=()):
    return level("grid:", f"  legend: {{ {legend} }}", *more, f"  rows: {style}", *(f"    {row}" for row in rows))


def placed(checked, text):
    schema, diagnostics = checked(text)
    assert schema, diagnostics.render()
    return [(actor.type.name, *actor.patches[-1].value) for actor in schema.own.levels["main"].actors]


def only_error(checked, text):
    """Its message and hint, and the rest of the line from where it points."""
    (found,) = checked(text)[1].sorted()
    return f"{found.message} {found.hint}", found.place.source.lines[found.place.line][found.place.column :]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "  \n", " \t\r\n"])
def test_rows_may_be_ragged_and_end_in_anything(ending, checked):
    text = grid("# c", "", " #").replace("\n", ending if "\t" not in ending else "\r\n").replace("# c", "# c \t")
    assert placed(checked, text) == [("Wall", 0, 0, 0), ("Coin", 2, 0.5, 0), ("Wall", 1, 0, 2)]


def test_rows_may_be_a_list_and_a_grid_may_stand_upright(checked):
    more = ["  cell: [2, 3]", "  origin: [1, 9, 5]", "  plane: xy"]
    text = grid('- " #"', "- 'c'", style="", more=more)
    assert placed(checked, text) == [("Wall", 3, 9, 5), ("Coin", 1, 6.5, 5)]


def test_a_cell_may_hold_several_actors_or_none_and_a_level_several_grids(checked):
    floor = '{ legend: { .: none, x: [Wall, { type: Coin, transform: { position: [0, 2, 0] } }] }, rows: ".x" }'
    text = level(f'grid: [{floor}, {{ legend: {{ " ": Wall, 1: {{}} }}, rows: [" 1  "], origin: [0, 4, 0] }}]')
    assert placed(checked, text) == [("Wall", 1, 0, 0), ("Coin", 1, 2, 0), ("Wall", 0, 4, 0)]


SYMBOLS = ["#", "█", "壁", "é", "e\u0301", "🌲", "❤\ufe0f", "❤", "👩🏽\u200d🚀", "🇫🇷"]


@settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(st.sampled_from([*SYMBOLS, " ", "\xa0", "\u3000"]), max_size=6), min_size=1, max_size=4))
def test_what_looks_like_one_character_is_one_cell(checked, rows):
    legend = ", ".join(f'"{each}": Wall' for each in SYMBOLS if each not in ("é", "❤"))
    expected = [("Wall", x, 0, z) for z, row in enumerate(rows) for x, each in enumerate(row) if each in SYMBOLS]
    assert placed(checked, grid(*map("".join, rows), legend=legend, style="|2")) == expected


@pytest.mark.parametrize(
    ("text", "words", "rest"),
    [
        (grid("###", "#c?#"), "legend has no '?'", "?#"),
        (grid("█é?█", legend="█: Wall, é: Coin").replace("\n", "\r\n"), "legend has no '?'", "?█"),
        (grid('- "#?#"', style=""), "legend has no '?'", '?#"'),
        (grid("#\t#"), "a tab", "\t#"),
        (grid("c", ".c.", legend="c: { type: Coin, as: prize }, .: none"), "two actors called 'prize'", "c."),
        (grid("#", legend='"#": Wall, c: { type: Coin, wurth: 1 }'), "did you mean 'worth'", "wurth: 1 } }"),
        (grid("##", "##", legend='"#": Wal'), "did you mean 'Wall'", "Wal }"),
        (grid("#", legend='"#": Wall, ab: Coin'), "one character", "ab: Coin }"),
        (grid("  ##", "####"), "write rows: |2", "####"),
        (grid("cc", "cc", style=">"), "joins these lines", ">"),
        (grid("cc", "c", style=""), "joins these lines", "cc"),
        (grid("#", more=["  cell: 0"]), "more than 0", "0"),
        (grid("###", more=["  cell: 3e38"]), "out of range", "#"),
        (level(mode="{ type: Quest, gaol: 7 }"), "did you mean 'goal'", "gaol: 7 }"),
        (level(mode="{ type: Quest, round: 7 }"), "write options:", "round: 7 }"),
        (level(mode="{ type: Wall, goal: 7 }"), "does not extend GameMode", "Wall, goal: 7 }"),
        (level(mode="{ goal: 7 }"), "needs 'type'", "{ goal: 7 }"),
        (level("camera: { follow: hero }"), "no actor called 'hero'", "hero }"),
        (level("camera: { look_at: [0, 0, 0], rotation: {} }"), "not both", "look_at: [0, 0, 0], rotation: {} }"),
        (level("actors: [{ type: Wall, parent: cart }]"), "no actor called 'cart'", "cart }]"),
        (level("actors: [{ type: Wall, as: a, parent: a }]"), "circle", "a }]"),
        (
            level("actors:", "- { type: Wall, as: a, parent: b }", "- { type: Wall, as: b, parent: a }"),
            "circle",
            "b }",
        ),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(text, words, rest, checked):
    message, pointed_at = only_error(checked, text)
    assert words in message
    assert pointed_at == rest


def test_a_grid_is_refused_at_the_cell_that_passes_the_limit(checked, monkeypatch):
    monkeypatch.setattr(grids, "MAX_GRID_ACTORS", 4)
    message, pointed_at = only_error(checked, grid("###", "#cc"))
    assert "limit of 4 actors" in message
    assert pointed_at == "cc"
