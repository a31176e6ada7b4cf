"""The game's own keys, and its channels, actions, cues and assets."""

import re

from ..diagnostics import Place, quoted
from ..model.controls import DEVICES, MAX_SEATS, SEAT_DEVICES, VECTOR_PARTS, Device
from ..model.declarations import Named
from ..model.schema import Action, Asset, Bindings, Cue, Game
from ..model.types import ASSET_KINDS, NOWHERE
from ..syntax import Mapping, Node, Scalar, Sequence
from .reader import NAMED_KEYS, Entries, Entry
from .scalars import read_colour, read_integer, read_number, read_vector
from .scope import Scope
from .step import read_step
from .touch import read_touch
from .window import read_window

MAX_CHANNELS = 64
MAX_FALLBACKS = 30
GAME_KEYS = (
    "name",
    "title",
    "icon",
    "size",
    "background",
    "instance",
    "start_level",
    "touch",
    "step",
    "overlay",
    "window",
    "keep_settings",
    "menu_theme",
    *NAMED_KEYS,
)

_WAVES = ("sine", "square", "sawtooth", "triangle")
_SYNTHESIS = {"frequency": 440.0, "sweep": 0.0, "duration": 0.1}
_MIXING = ("gain", "range", "bus")


def read_channels(scope: Scope, nodes: list[Node]) -> None:
    declared = scope.short_list(nodes, "channel")
    if again := declared.pop("default", None):
        scope.error(again.place, "channel 'default' is built in", "leave it out")
    if len(declared) >= MAX_CHANNELS:
        extra = list(declared.values())[MAX_CHANNELS - 1]
        scope.error(extra.place, f"a game can have at most {MAX_CHANNELS} channels, 'default' included")
    scope.own.channels["default"] = Named("default", NOWHERE, "", ())
    scope.own.channels.update(sorted(declared.items()))


def read_action(scope: Scope, key: Scalar, node: Node) -> Action:
    keys = scope.keyed(node, f"action {quoted(key.text)}", (*DEVICES, "kind", "seats", "vector", *NAMED_KEYS))
    analog = scope.choice(keys.get("kind"), "kind of action", ("digital", "analog")) == "analog"
    bindings = {name: _read_controls(scope, keys.get(name), device) for name, device in DEVICES.items()}
    return Action(*scope.named(key, keys, prefixed=True), analog, bindings, _read_seats(scope, keys.get("seats")))


def _read_seats(scope: Scope, node: Node | None) -> dict[int, Bindings]:
    seats: dict[int, Bindings] = {}
    for key, value in scope.entries(node, "seats, as in seats: { 1: { keys: [Up] } }"):
        seat = read_integer(scope, key, "a seat", (0, MAX_SEATS - 1))
        keys = scope.keyed(value, f"seat {key.text}", SEAT_DEVICES)
        if seat in seats:
            scope.error(key, f"seat {seat} is given twice")
        elif seat is not None:
            seats[seat] = {
                name: _read_controls(scope, keys[name], DEVICES[name]) for name in SEAT_DEVICES if name in keys
            }
    return dict(sorted(seats.items()))


def read_vectors(scope: Scope, entries: list[Entry]) -> None:
    """Once every action is declared, since a vector may name later ones."""
    vectors = {key.text: node for key, node in entries if isinstance(node, Mapping) and "vector" in node.values}
    for name, node in vectors.items():
        for other in (*DEVICES, "kind", "seats"):
            if other in node.values:
                scope.error(
                    node.values[other], f"a vector has no '{other}' of its own", "give that to its four actions"
                )
        written = node.values["vector"]
        parts = scope.keyed(written, "a vector", VECTOR_PARTS)
        found = [scope.lookup(parts.get(part), "action", scope.own.actions) for part in VECTOR_PARTS]
        if isinstance(written, Mapping) and len(parts) == len(written.keys) < len(VECTOR_PARTS):
            scope.error(written, "a vector needs an action for each of left, right, down and up")
        for part, action in zip(VECTOR_PARTS, found, strict=True):
            if action and action.name in vectors:
                scope.error(parts[part], f"{quoted(action.name)} is a vector itself")
        scope.own.actions[name].vector = tuple(action for action in found if action)


def _read_controls(scope: Scope, node: Node | None, device: Device) -> tuple[str, ...]:
    found: dict[str, None] = {}
    for item in scope.items(node, f"{device.noun}s"):
        if name := scope.scalar(item, f"the name of a {device.noun}"):
            if control := device.find(name.text):
                found[control] = None
            else:
                scope.unknown(name, f"unknown {device.noun} {quoted(name.text)}", name.text, device.spellings())
    return tuple(found)


def read_cue(scope: Scope, key: Scalar, node: Node) -> Cue:
    keys = scope.keyed(node, f"cue {quoted(key.text)}", ("file", "wave", *_SYNTHESIS, *_MIXING, *NAMED_KEYS))
    file = _read_path(scope, keys["file"]) if "file" in keys else ""
    for name in ("wave", *_SYNTHESIS):
        if "file" in keys and name in keys:
            scope.error(keys[name], f"a cue is either a 'file' or synthesised, so this one cannot have '{name}'")
    numbers = {**_SYNTHESIS, "gain": 1.0 if file else 0.2, "range": 0.0}
    for name in numbers:
        if name in keys and (number := read_number(scope, keys[name])) is not None:
            numbers[name] = number
            if number < 0 or (number == 0 and name != "gain"):
                scope.error(keys[name], f"'{name}' must be {'0 or more' if name == 'gain' else 'more than 0'}")
    wave = scope.choice(keys.get("wave"), "wave", _WAVES) or "sine"
    frequency, sweep, duration, gain, reach = numbers.values()
    named = scope.named(key, keys, prefixed=True)
    bus = _read_bus(scope, keys.get("bus"))
    return Cue(*named, file, wave, frequency, sweep, duration, gain, reach, bus, keys.get("file", key))


def _read_bus(scope: Scope, node: Node | None) -> Named | None:
    """Naming a bus declares it."""
    name = scope.scalar(node, "the name of a bus")
    if name is None:
        return None
    buses = scope.own.buses
    if name.text not in buses:
        in_order = sorted({**buses, name.text: Named(*scope.named(name, {}, prefixed=True))}.items())
        buses.clear()
        buses.update(in_order)
    return buses[name.text]


def read_asset(scope: Scope, key: Scalar, node: Node) -> Asset:
    keys = scope.keyed(node, f"asset {quoted(key.text)}", (*ASSET_KINDS, "fallback", *NAMED_KEYS))
    kinds = [each for each in ASSET_KINDS if each in keys]
    if len(kinds) != 1 and isinstance(node, Mapping) and len(keys) == len(node.keys):
        scope.error(key, f"asset {quoted(key.text)} needs exactly one of: {', '.join(ASSET_KINDS)}")
    kind, path = (kinds[0], _read_path(scope, keys[kinds[0]])) if kinds else ("", "")
    return Asset(*scope.named(key, keys, prefixed=True), kind, path, keys.get(kind, key))


def read_fallbacks(scope: Scope, key: Scalar, node: Node) -> None:
    """Once every asset is declared, since a font may name a later one."""
    font = scope.own.assets[key.text]
    listed = node.values.get("fallback") if isinstance(node, Mapping) else None
    if listed is None or not font.kind:
        return
    if font.kind != "font":
        scope.error(listed, f"only a font has a fallback, and {quoted(font.name)} is a {font.kind}")
        return
    for name in scope.names(listed, "fonts"):
        other = scope.lookup(name, "asset", scope.own.assets)
        if other is font:
            scope.error(name, f"{quoted(font.name)} cannot be its own fallback")
        elif other and other.kind == "font":
            font.fallbacks += (other,)
        elif other and other.kind:
            scope.error(name, f"a fallback is a font, and {quoted(other.name)} is a {other.kind}")
    if len(font.fallbacks) > MAX_FALLBACKS:
        scope.error(listed, f"a font can have at most {MAX_FALLBACKS} fallbacks")


def _read_path(scope: Scope, node: Node) -> str:
    path = scope.text(node)
    if isinstance(node, Scalar) and (re.match(r"$|[/\\]|[A-Za-z]:", path) or ".." in re.split(r"[/\\]", path)):
        hint = "a path is relative to the asset folder, and cannot be empty, absolute or hold '..'"
        scope.error(node, f"{quoted(path)} is not the path of an asset", hint)
    # A path typed on Windows names the same file everywhere.
    return path.replace("\\", "/")


def read_game(scope: Scope, place: Place, keys: Entries, report_missing: bool) -> Game | None:
    for required in ("name", "start_level"):
        if required not in keys and report_missing:
            scope.error(place, f"the schema needs game.{required}", "write game: { name: arena, start_level: title }")
    base = scope.framework.classes["GameInstance"]
    instance = scope.concrete_class(keys.get("instance"), base, "the game's instance") or base
    start_level = scope.lookup(keys.get("start_level"), "level", scope.own.levels)
    size = _read_size(scope, keys["size"]) if "size" in keys else (1280, 720)
    background = read_colour(scope, keys["background"]) if "background" in keys else None
    name = scope.scalar(keys.get("name"), "a name")
    title = scope.text(keys.get("title"), name.text if name else "")
    overlay = scope.flag(keys.get("overlay"))
    icon = _read_icon(scope, keys["icon"]) if "icon" in keys else ""
    named = scope.named(name, keys) if name else None
    touch = read_touch(scope, keys.get("touch"), size)
    window = read_window(scope, keys.get("window"))
    keeps = "keep_settings" not in keys or scope.flag(keys["keep_settings"])
    if not named or not start_level:
        return None
    background = background or (0.0, 0.0, 0.0, 1.0)
    return Game(
        *named,
        window,
        keeps,
        title,
        size,
        background,
        instance,
        start_level,
        overlay,
        icon,
        keys.get("icon", place),
        touch,
        step=read_step(scope, keys["step"]) if "step" in keys else 0,
    )


def _read_icon(scope: Scope, node: Node) -> str:
    path = _read_path(scope, node)
    if path and not path.lower().endswith(".png"):
        scope.error(node, f"the icon {quoted(path)} is not a .png file", "a square of 256 pixels suits every platform")
    return path


def _read_size(scope: Scope, node: Node) -> tuple[float, ...]:
    size = read_vector(scope, node, "size", 2)
    if size and isinstance(node, Sequence):
        for side, written in zip(size, node.items, strict=True):
            if side <= 0:
                scope.error(written, "a side of the picture must be more than 0")
    return size or ()
