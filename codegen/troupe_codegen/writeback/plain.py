"""Values by name alone, so that those of two checked games compare. They hold only what a schema can set.

A struct, component or union is a dict, and a union's has its `kind`. A list, an array, a vector and a colour are lists.
A declaration is its name, or None. A float is rounded as C will have it.
"""

from typing import Any, NamedTuple, TypeAlias

from ..check.scope import Scope
from ..check.values import Values
from ..diagnostics import Diagnostics
from ..model import floats
from ..model.declarations import (
    ArrayOf,
    CType,
    Field,
    ListOf,
    Measure,
    Pointer,
    Primitive,
    Record,
    Ref,
    Struct,
    Type,
    Union,
    Value,
    Variant,
)
from ..model.schema import Declarations, Patch
from ..model.types import NOWHERE, innermost
from .rotations import Rotation

Plain: TypeAlias = Any


class Link(NamedTuple):
    """A placed actor by its row, or one of its components by attachment order from 1."""

    row: int
    component: int


def is_settable(field: Field) -> bool:
    kind = innermost(field.type)
    is_timer = isinstance(kind, Primitive) and kind.family == "timer"
    return not (field.private or field.readonly or is_timer or isinstance(kind, CType | Pointer))


def made_up_field(name: str, kind: Type, measure: Measure | None = None) -> Field:
    """For a key that is written as a field is, such as an actor's `tags`."""
    return Field(name, NOWHERE, "", (), kind, measure=measure)


def made_up_record(name: str, fields: dict[str, Field]) -> Struct:
    return Struct(name, NOWHERE, "", (), fields=fields)


def plain(kind: Type | Record, value: Value) -> Plain:
    match kind:
        case Record():
            return {name: plain(each.type, value[each]) for name, each in kind.fields.items() if is_settable(each)}
        case Union():
            return {"kind": value.variant.name} | plain(value.variant, value.values)
        case ListOf() | ArrayOf():
            return [plain(kind.element, item) for item in value]
        case Ref():
            return value and Link(*value)
        case Primitive(family="float"):
            return floats.nearest(value)
        case Primitive(family="vector" | "color"):
            return [floats.nearest(each) for each in value]
        case Primitive(family="quat"):
            return Rotation(value)
        case Primitive(family="responses"):
            return {channel.name: answer for channel, answer in (value or {}).items() if answer != "ignore"}
        case Primitive(name="channel") if value is None:
            return "default"
    return getattr(value, "name", value)


def initial(kind: Type) -> Plain:
    """What a field with no default has."""
    return plain(kind, Values(Scope(Diagnostics(), Declarations())).initial(kind))


def written(patches: list[Patch]) -> dict[tuple[str, ...], Plain]:
    """What a level writes, by path."""
    return {
        tuple(step.name for step in path if isinstance(step, Field)): plain(kind, value)
        for path, kind, value in patches
        if not isinstance(value, Variant) and not any(isinstance(step, Field) and step.private for step in path)
    }


def patched(record: Record, defaults: Value, patches: list[Patch]) -> Plain:
    whole = plain(record, defaults)
    for (*way, name), value in written(patches).items():
        holder = whole
        for step in way:
            holder = holder[step]
        holder[name] = value
    return whole
