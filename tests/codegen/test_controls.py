"""Seats, vectors and the window: what the checker reads, and what it refuses."""

import pytest

FOUR = "a: {}, b: {}, c: {}, d: {}"
VECTOR = "vector: { left: a, right: b, down: c, up: d }"


def game(actions, more=""):
    return f"""game: {{ name: demo, start_level: main, {more} }}
levels: {{ main: {{ mode: GameMode }} }}
actions: {{ {actions} }}
"""


def test_a_vector_may_name_later_actions_and_a_seat_has_only_the_devices_that_it_lists(checked):
    actions = checked(game(f"move: {{ {VECTOR} }}, {FOUR}, e: {{ seats: {{ 2: {{ keys: [] }} }} }}"))[0].own.actions
    assert [part.name for part in actions["move"].vector] == ["a", "b", "c", "d"]
    assert actions["e"].seats == {2: {"keys": ()}}


@pytest.mark.parametrize(
    ("actions", "more", "message"),
    [
        ("a: { seats: { 16: { keys: [A] } } }", "", "a seat"),
        ("a: { seats: { 1: { touch: [a] } } }", "", "touch"),
        ("a: { seats: { 1: {}, 0x1: {} } }", "", "given twice"),
        (FOUR + ", m: { vector: { left: a } }", "", "an action for each"),
        (FOUR + ", m: { vector: { left: a, right: b, down: c, up: m } }", "", "is a vector itself"),
        (FOUR + ", m: { vector: { left: a, right: b, down: c, up: z } }", "", "unknown action"),
        (f"{FOUR}, m: {{ {VECTOR}, keys: [A] }}", "", "no 'keys' of its own"),
        ("", "window: { size: [0, 5] }", "a window's side"),
        ("", "window: { size: 5 }", "a width and a height"),
        ("", "window: { cursor: arow }", "arrow"),
        ("", "window: { fullscreen: true }", "full_screen"),
    ],
)
def test_a_mistake_is_one_error(actions, more, message, checked):
    schema, diagnostics = checked(game(actions, more))
    assert schema is None and len(diagnostics.sorted()) == 1 and message in diagnostics.render()
