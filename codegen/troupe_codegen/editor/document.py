"""The JSON Schema of a whole file. Nothing is required of one, since any declaration may be in another."""

from ..check.grids import PLANES
from ..check.step import LONGEST_STEP, SHORTEST_STEP, STEP
from ..model.controls import CURSORS, DEVICES, MAX_WINDOW_SIDE, SEAT_DEVICES, TOUCH_PARTS, VECTOR_PARTS, Device
from ..model.declarations import Class, Struct, Type
from ..model.schema import Schema
from ..model.types import ASSET_KINDS, PRIMITIVES
from .shapes import (
    FLAG,
    MERGE,
    TEXT,
    Json,
    about,
    has,
    integer,
    keys_of,
    list_of,
    matching,
    number,
    one_of,
    short_or_long,
    table_of,
)
from .types import NAME, NAME_LIST, NAMED, Types, typed_mapping
from .values import Values, docs_of

_POSITIVE = number(exclusiveMinimum=0)
_STEP = number(minimum=SHORTEST_STEP, maximum=LONGEST_STEP) | {"pattern": f"^{STEP}$"}


def json_schema(schema: Schema) -> Json:
    framework = (schema.framework or schema.own).classes
    camera = (schema.framework or schema.own).compounds["Camera"]
    assert isinstance(camera, Struct)
    theme = (schema.framework or schema.own).compounds["MenuTheme"]
    values = Values(schema)
    paths = {kind: about(TEXT, "A path within the asset folder.") for kind in ASSET_KINDS}
    fallback = about(list_of(values.declared("asset")), "The fonts that show what this font lacks, in order.")
    asset = keys_of(paths | {"fallback": fallback} | NAMED)
    asset |= {"if": has(MERGE), "else": {"oneOf": [has(kind) for kind in ASSET_KINDS]}}
    sections = {
        "game": about(_game(values, framework, theme), "The game's name, picture and first level."),
        "tags": about(NAME_LIST, "Labels for actors. enemy gives TAG_ENEMY."),
        "channels": about(NAME_LIST, "Kinds of collider. wall gives CHANNEL_WALL."),
        "actions": about(table_of(_action(values)), "What a player can do. fire gives ACTION_FIRE."),
        "cues": about(table_of(_cue()), "Sounds. shot gives CUE_SHOT."),
        "assets": about(table_of(asset), "Files. hull gives ASSET_HULL."),
        **Types(schema, values, framework).sections(),
        "levels": about(table_of(_level(values, framework, camera)), "title gives LEVEL_TITLE and level_title_open."),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by troupe schema. Do not edit.",
        "title": f"A schema file of {schema.game.name if schema.game else 'a Troupe game'}",
        **keys_of(sections),
        "type": ["object", "null"],
        "definitions": values.finish(),
    }


def _game(values: Values, framework: dict[str, Class], theme: Type) -> Json:
    instances = one_of(docs_of(values.concrete(framework["GameInstance"])))
    keys = {
        "name": about(NAME, "A C identifier. arena gives arena.gen.h and arena_game."),
        "start_level": about(values.declared("level"), "The level that opens first."),
        "title": about(TEXT, "The window's title."),
        "icon": about(TEXT, "A PNG in the asset folder, which the window and a package show as the game's icon."),
        "size": about(list_of(_POSITIVE, 2), "The picture, in logical units."),
        "window": about(_window(), "How the window starts."),
        "keep_settings": about(FLAG, "Whether changed bindings and window settings last from run to run. They do."),
        "background": about(values.of(PRIMITIVES["color"]), "The colour behind everything."),
        "instance": about(instances, "The class of the one object that outlives a level."),
        "touch": about(_touch(), "Changes to the on-screen sticks and buttons that actions are bound to."),
        "step": about(_STEP, "The seconds that every frame lasts, such as 0.02 or 1/50."),
        "overlay": about(FLAG, "Whether a package keeps the key of the diagnostics overlay."),
        "menu_theme": about(values.of(theme), "How every menu looks and sounds."),
    }
    return keys_of(keys | NAMED)


def _window() -> Json:
    keys = {
        "size": about(list_of(integer(1, MAX_WINDOW_SIDE), 2), "The game's size, unless set."),
        "cursor": about(one_of(CURSORS), "arrow, unless set."),
        "full_screen": about(FLAG, "Whether it covers its monitor."),
        "vsync": about(FLAG, "Whether each picture waits for the monitor. It does, unless set."),
        "fill": about(FLAG, "Whether the picture grows to the window's shape, in place of leaving bars."),
        "resizable": about(FLAG, "Whether the player can drag its edges. They can, unless set."),
    }
    return keys_of(keys)


def _touch() -> Json:
    stick = {
        "position": about(list_of(number(minimum=0), 2), "Its centre, in logical units from the top left."),
        "radius": about(_POSITIVE, "In logical units."),
    }
    button = stick | {"label": about(TEXT, "Its action's name, unless set.")}
    return keys_of({name: keys_of(stick if name.endswith("stick") else button) for name in TOUCH_PARTS})


def _control(device: Device) -> Json:
    """Case and underscores do not count, and JSON Schema's patterns have no flag for either."""
    folded = sorted({name.replace("_", "").lower() for name in device.spellings()})
    loose = ("_*".join(f"[{each}{each.upper()}]" if each.isalpha() else each for each in name) for name in folded)
    pattern = matching(f"_*({'|'.join(loose)})_*", f"the name of a {device.noun}")
    return {"anyOf": [one_of(list(device.spellings())), pattern]}


def _action(values: Values) -> Json:
    keys = {name: about(list_of(_control(device)), f"Each a {device.noun}.") for name, device in DEVICES.items()}
    seat = keys_of({name: keys[name] for name in SEAT_DEVICES})
    keys["seats"] = about(table_of(seat), "By a seat's number, the controls that it has in place of these.")
    parts = keys_of({part: values.declared("action") for part in VECTOR_PARTS}, *VECTOR_PARTS)
    keys["vector"] = about(parts, "Four other actions, which tr_input_vector reads as one.")
    return keys_of({**keys, "kind": about(one_of(["digital", "analog"]), "digital, unless set."), **NAMED})


def _cue() -> Json:
    keys = {
        "file": about(TEXT, "A path within the asset folder. Without one, the cue is synthesised."),
        "wave": one_of(["sine", "square", "sawtooth", "triangle"]),
        "frequency": about(_POSITIVE, "In hertz."),
        "sweep": about(_POSITIVE, "The frequency at its end."),
        "duration": about(_POSITIVE, "In seconds."),
        "gain": about(number(minimum=0), "How loud it is."),
        "range": about(_POSITIVE, "How far it carries from its position."),
        "bus": about(NAME, "The group whose volume it has. music gives BUS_MUSIC."),
    }
    return keys_of(keys | NAMED)


def _mode(values: Values, base: Class) -> Json:
    modes = values.concrete(base)
    shapes = {
        cls.name: keys_of({"type": {}, "options": keys_of(values.members(cls.options))} | values.members(cls.fields))
        for cls in modes
    }
    return short_or_long(one_of(docs_of(modes)), typed_mapping(one_of(docs_of(modes)), shapes))


def _camera(values: Values, camera: Struct) -> Json:
    keys = {
        "look_at": about(list_of(number(), 3), "The point that it faces, in place of a rotation."),
        "follow": about(TEXT, "The 'as' name of the actor that it follows."),
    }
    return keys_of(values.members(camera.fields) | keys)


def _one_or_list(item: Json) -> Json:
    return {"if": {"type": "array"}, "then": list_of(item), "else": item}


def _grid(actor: Json, classes: list[Class]) -> Json:
    entry = short_or_long(
        one_of(docs_of(classes), ["none", "null", "~", ""]), {"if": {"minProperties": 1}, "then": actor}
    )
    keys = {
        "rows": about(_one_or_list(TEXT), "A character for each cell. A space is an empty one."),
        "legend": about(table_of(_one_or_list(entry)), "For each character: an actor, a list of them, or none."),
        "cell": about(_one_or_list(_POSITIVE), "The size of a cell, or its width and depth. 1, unless set."),
        "origin": about(list_of(number(), 3), "The centre of the first row's first cell."),
        "plane": about(one_of(list(PLANES)), "xz is seen from above, and xy from the side. xz, unless set."),
        "doc": about(TEXT, "What this grid is for."),
    }
    return keys_of(keys, "rows", "legend")


def _level(values: Values, framework: dict[str, Class], camera: Struct) -> Json:
    classes = values.concrete(framework["Actor"])
    common = {
        "type": {},
        "as": about(TEXT, "A name, for references in this level."),
        "tags": about(list_of(values.declared("tag")), "Tags on top of its class's."),
        "parent": about(TEXT, "The 'as' name of the actor that it follows."),
        "doc": about(TEXT, "What this actor is for."),
    }
    shapes = {cls.name: keys_of(common | values.members(cls.fields)) for cls in classes}
    actor = values.define("level.actor", lambda: typed_mapping(one_of(docs_of(classes)), shapes))
    keys = {
        "mode": about(_mode(values, framework["GameMode"]), "The class with this level's rules."),
        "assets": about(list_of(values.declared("asset")), "The assets that it needs."),
        "load": about(FLAG, "With true, the game writes level_<name>_load."),
        "actors": about(list_of(actor), "Spawned in this order."),
        "grid": about(_one_or_list(_grid(actor, classes)), "More actors, placed by rows of characters."),
        "camera": about(_camera(values, camera), "Where the camera starts, and what it follows."),
    }
    return keys_of(keys | NAMED, "mode")
