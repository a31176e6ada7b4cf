"""What each name means in a game's files: its own declarations, over the framework's."""

from .model.declarations import Class, Enum, Event, Struct, Union
from .model.schema import Declarations, Schema


def _layers(schema: Schema) -> list[Declarations]:
    return [schema.framework, schema.own] if schema.framework else [schema.own]


def visible_types(schema: Schema) -> dict[str, Enum | Struct | Union | Class]:
    types: dict[str, Enum | Struct | Union | Class] = {}
    for layer in _layers(schema):
        types.update([*layer.enums.items(), *layer.public_compounds().items(), *layer.classes.items()])
    return dict(sorted(types.items()))


def visible_events(schema: Schema) -> dict[str, Event]:
    return dict(sorted({name: each for layer in _layers(schema) for name, each in layer.events.items()}.items()))
