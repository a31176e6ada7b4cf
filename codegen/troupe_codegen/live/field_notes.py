"""What the inspector shows of a schema that its generated code does not hold: docs, ranges and actors' names."""

import math
from collections.abc import Iterator
from typing import Any

from ..model import cnames
from ..model.declarations import Field, Primitive, Record, Struct, Union
from ..model.schema import Declarations, Schema
from ..model.types import innermost, spell

Notes = dict[str, Any]


def field_notes(schema: Schema) -> Notes:
    """Records go by their names in C. A field's "of" names the record inside it, and a class's "" is its own doc."""
    parts = [part for part in (schema.framework, schema.own) if part]
    return {
        "records": dict(record for part in parts for record in _records(part)),
        "levels": {name: _names([each.name for each in level.actors]) for name, level in schema.own.levels.items()},
    }


def _names(names: list[str]) -> list[str]:
    """Less the nameless at the end, of which a grid has many."""
    return names[: max((row + 1 for row, name in enumerate(names) if name), default=0)]


def _records(declarations: Declarations) -> Iterator[tuple[str, Notes]]:
    for compound in declarations.compounds.values():
        name = cnames.type_name(compound)
        if isinstance(compound, Union):
            yield from ((f"{name}.{variant.name}", _fields(variant)) for variant in compound.variants.values())
        else:
            yield name, _fields(compound)
    for cls in declarations.classes.values():
        name = cnames.type_name(cls)
        notes: Notes = {"": cls.doc, **{field.name: _note(field) for field in cls.own_fields}}
        if cls.options:
            notes["options"] = {"of": f"{name}.options", "doc": "What the level was opened with."}
            yield f"{name}.options", {field.name: _note(field) for field in cls.options.values()}
        yield name, notes


def _fields(record: Record) -> Notes:
    return {field.name: _note(field) for field in record.fields.values()}


def _note(field: Field) -> Notes:
    note: Notes = {"type": spell(field.type), "doc": field.described}
    inner = innermost(field.type)
    if isinstance(inner, Struct | Union):
        note["of"] = cnames.type_name(inner)
    if isinstance(inner, Primitive) and inner.family == "asset":
        note["asset"] = inner.name
    if measure := field.measure:
        note["unit"] = measure.unit
        note |= {key: bound for key, bound in (("min", measure.least), ("max", measure.most)) if math.isfinite(bound)}
    return note
