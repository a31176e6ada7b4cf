"""Where the on-screen sticks and buttons go, and what the checker refuses."""

import math
from itertools import combinations

import pytest

from troupe_codegen.model.controls import TOUCH


def game(controls, more=""):
    return f"""game: {{ name: demo, start_level: main, {more} }}
levels: {{ main: {{ mode: GameMode }} }}
actions: {{ high_jump: {{ touch: [{controls}] }} }}
"""


@pytest.mark.parametrize("size", [[1280, 720], [720, 1280], [600, 600], [320, 180], [4000, 1000]])
@pytest.mark.parametrize("sticks", [1, 2])
def test_the_usual_places_are_within_the_picture_and_apart(size, sticks, checked):
    controls = [each for each in TOUCH.controls if sticks == 2 or not each.startswith("RIGHT_STICK")]
    parts = checked(game(", ".join(controls), f"size: {size}"))[0].game.touch
    assert len(parts) == 8 + sticks
    for part in parts:
        assert all(part.radius < along < side - part.radius for along, side in zip(part.position, size, strict=True))
    for one, other in combinations(parts, 2):
        assert math.dist(one.position, other.position) > one.radius + other.radius


def test_a_button_bears_its_actions_name_until_the_game_changes_it(checked):
    a, b = checked(game("b, a", "touch: { b: { label: Up!, position: [300, 200], radius: 90 } }"))[0].game.touch
    assert (a.control, a.label) == ("A", "High jump")
    assert b == ("B", "Up!", (300, 200), 90)


@pytest.mark.parametrize(
    ("controls", "changes", "message"),
    [
        ("left_stik_up", "{}", "left_stick_up"),
        ("left_stik_up", "{ left_stick: { radius: 9 } }", "unknown touch control"),
        ("left_stick", "{}", "unknown touch control 'left_stick'"),
        ("a", "[a]", "a mapping for game.touch"),
        ("a", "{ stat: {} }", "'start'"),
        ("a", "{ left_stick: {} }", "touch: [left_stick_up]"),
        ("a", "{ a: { radius: 0 } }", "more than 0"),
        ("a", "{ a: { position: [1281, 5] } }", "[1280, 720]"),
        ("a", "{ a: { position: [5] } }", "2 numbers"),
        ("left_stick_up", "{ left_stick: { label: Go } }", "no key 'label'"),
        ("a, b", "{ a: { radius: 120 } }", "'a' and 'b' overlap"),
    ],
)
def test_a_mistake_is_named_once(controls, changes, message, checked):
    schema, diagnostics = checked(game(controls, f"touch: {changes}"))
    assert schema is None and len(diagnostics.sorted()) == 1 and message in diagnostics.render()
