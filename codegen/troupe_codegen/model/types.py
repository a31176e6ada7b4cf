"""The primitive types, and questions about any type."""

import re
from collections.abc import Iterable

from ..diagnostics import Place, Source
from .declarations import (
    ArrayOf,
    ClassOf,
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
)

ASSET_KINDS = ("texture", "model", "font")
RESPONSES = ("ignore", "overlap", "block")
NOWHERE = Place(Source("<built-in>", "", builtin=True), 0, 0)

PRIMITIVES = {
    each.name: each
    for each in [
        Primitive("bool", "bool"),
        Primitive("int", "integer", (-(1 << 31), (1 << 31) - 1)),
        *(Primitive(f"int{bits}", "integer", (-(1 << bits - 1), (1 << bits - 1) - 1)) for bits in (8, 16, 32, 64)),
        *(Primitive(f"uint{bits}", "integer", (0, (1 << bits) - 1)) for bits in (8, 16, 32, 64)),
        *(Primitive(name, name) for name in ("float", "double", "string", "quat", "color", "timer", "responses")),
        *(Primitive(f"vec{length}", "vector", length=length) for length in (2, 3, 4)),
        *(Primitive(name, "name") for name in ("tag", "channel", "action", "cue", "level")),
        *(Primitive(name, "asset") for name in ASSET_KINDS),
    ]
}
STRING = PRIMITIVES["string"]
# A string that is only looked at: a parameter, a result or a direct field of an event.
TEXT = Primitive("string", "string")


def _transform() -> Struct:
    struct = Struct("transform", NOWHERE, "", ())
    for name, kind, default in [
        ("position", "vec3", (0.0, 0.0, 0.0)),
        ("rotation", "quat", (0.0, 0.0, 0.0, 1.0)),
        ("scale", "vec3", (1.0, 1.0, 1.0)),
    ]:
        struct.fields[name] = Field(name, NOWHERE, "", (), PRIMITIVES[kind], measure=Measure())
        struct.defaults[struct.fields[name]] = default
    return struct


# Read and merged like any struct, though the runtime declares it by hand.
TRANSFORM = _transform()


def spell(kind: Type) -> str:
    """A type as a schema writes it."""
    match kind:
        case Ref(target):
            return f"ref<{target.name}>"
        case ClassOf(bound):
            return f"class<{bound.name}>"
        case Pointer(target):
            return target.name
        case ListOf(element):
            return f"list<{spell(element)}>"
        case ArrayOf(element, count):
            return f"{spell(element)}[{count}]"
        case CType(text):
            return text
    return kind.name


def word_for(kind: Type) -> str:
    """A type as part of a C name: list_ref_Ship. Two types may share one."""
    return "_".join(re.findall(r"\w+", spell(kind))) + "_pointer" * isinstance(kind, Pointer)


def element_of(kind: Type) -> Type:
    """What an array holds, or the type itself if it is no array."""
    return kind.element if isinstance(kind, ArrayOf) else kind


def innermost(kind: Type) -> Type:
    """What lists and arrays hold, however deep they go."""
    while isinstance(kind, ListOf | ArrayOf):
        kind = kind.element
    return kind


def plain_fields(fields: Iterable[Field]) -> list[Field]:
    """The fields whose insides the generator knows, which is all but those with a `c_type`."""
    return [each for each in fields if not isinstance(element_of(each.type), CType)]


def records_of(kind: Type) -> Iterable[Record]:
    """The sets of fields that a struct or a union stores."""
    return kind.variants.values() if isinstance(kind, Union) else [kind] if isinstance(kind, Struct) else []
