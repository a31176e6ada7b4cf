"""Lays out the on-screen sticks and buttons that the actions are bound to."""

import math
from itertools import combinations

from ..diagnostics import quoted
from ..model.controls import TOUCH_PARTS, touch_part
from ..model.schema import TouchPart
from ..syntax import Mapping, Node
from .reader import Entries
from .scalars import read_number, read_vector
from .scope import Scope

# The usual places, in a picture whose shorter side is _SIDE: the share of the width and of the height that each is
# measured from, how far across and down it lies from there, and its radius.
_SIDE = 720
_PLACES = {
    "left_stick": (0, 1, 170, -170, 105),
    "right_stick": (1, 1, -170, -170, 105),
    "a": (1, 1, -130, -130, 64),
    "b": (1, 1, -285, -100, 56),
    "x": (1, 1, -100, -285, 56),
    "y": (1, 1, -255, -255, 56),
    "left_bumper": (0, 1, 100, -390, 50),
    "right_bumper": (1, 1, -90, -505, 50),
    "back": (0.5, 0, -55, 55, 40),
    "start": (0.5, 0, 55, 55, 40),
}
_AROUND_RIGHT_STICK = {
    "a": (1, 1, -105, -370, 64),
    "b": (1, 1, -370, -105, 56),
    "x": (1, 1, -250, -345, 56),
    "y": (1, 1, -355, -245, 56),
}


def read_touch(scope: Scope, node: Node | None, size: tuple[float, ...]) -> list[TouchPart]:
    """`node` is game.touch, which changes the usual look of some."""
    labels: dict[str, str] = {}
    for action in scope.own.actions.values():
        for control in action.bindings["touch"]:
            labels.setdefault(touch_part(control), action.name.replace("_", " ").capitalize())
    written = scope.keyed(node, "game.touch", TOUCH_PARTS) if node else {}
    keys = node.keys if isinstance(node, Mapping) else {}
    for name in written:
        # The binding may be among the mistakes already reported.
        if name not in labels and not scope.diagnostics.error_count:
            hint = f"give an action touch: [{TOUCH_PARTS[name].lower()}]"
            scope.error(keys[name], f"no action is bound to touch control {quoted(name)}", hint)
    if not size or min(size) <= 0:
        return []

    places = _PLACES | (_AROUND_RIGHT_STICK if "right_stick" in labels else {})
    unit = min(size) / _SIDE
    parts = {}
    for name in filter(labels.__contains__, TOUCH_PARTS):
        from_x, from_y, across, down, radius = places[name]
        position = (from_x * size[0] + across * unit, from_y * size[1] + down * unit)
        is_stick = name.endswith("stick")
        parts[name] = TouchPart(TOUCH_PARTS[name], "" if is_stick else labels[name], position, radius * unit)
        if name in written:
            allowed = ("position", "radius") if is_stick else ("position", "radius", "label")
            changes = scope.keyed(written[name], f"touch control {quoted(name)}", allowed)
            parts[name] = _changed(scope, parts[name], changes, size)

    for (first, one), (second, other) in combinations(parts.items(), 2):
        moved = keys.get(second) or keys.get(first)
        if moved and math.dist(one.position, other.position) < one.radius + other.radius:
            hint = f"{quoted(first)} is {_whereabouts(one)}, and {quoted(second)} {_whereabouts(other)}"
            scope.error(moved, f"touch controls {quoted(first)} and {quoted(second)} overlap", hint)
    return list(parts.values())


def _changed(scope: Scope, part: TouchPart, changes: Entries, size: tuple[float, ...]) -> TouchPart:
    if "position" in changes and (position := read_vector(scope, changes["position"], "position", 2)):
        if all(0 <= along <= side for along, side in zip(position, size, strict=True)):
            part = part._replace(position=position)
        else:
            hint = f"it runs from [0, 0] at the top left to [{size[0]:g}, {size[1]:g}]"
            scope.error(changes["position"], "a touch control must lie within the picture", hint)
    if "radius" in changes and (radius := read_number(scope, changes["radius"])) is not None:
        if radius > 0:
            part = part._replace(radius=radius)
        else:
            scope.error(changes["radius"], "a radius must be more than 0")
    return part._replace(label=scope.text(changes.get("label"), part.label))


def _whereabouts(part: TouchPart) -> str:
    return f"at [{part.position[0]:g}, {part.position[1]:g}] with radius {part.radius:g}"
