"""The one place that spells the C name of anything that a schema declares."""

import re
from collections.abc import Iterator
from functools import cache

from ..diagnostics import Place
from .declarations import (
    ArrayOf,
    Class,
    ClassOf,
    CType,
    Enum,
    Event,
    Field,
    ListOf,
    Method,
    Named,
    Pointer,
    Primitive,
    Record,
    Ref,
    Type,
    Union,
    Variant,
)
from .schema import Level, Schema
from .types import TEXT, TRANSFORM

_WORD_BREAK = re.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])")
_FAMILIES = {"string": "TrString", "quat": "versors", "asset": "TrAsset"}


@cache
def snake(name: str) -> str:
    """AIController gives ai_controller."""
    return _WORD_BREAK.sub("_", name).lower()


@cache
def type_name(declared: Named) -> str:
    if declared is TRANSFORM:
        return "TrTransform"
    if not declared.builtin:
        return declared.name
    return f"Tr{declared.name}Event" if isinstance(declared, Event) else f"Tr{declared.name}"


def _primitive(kind: Primitive) -> str:
    if kind is TEXT:
        return "const char *"
    if kind.family == "integer":
        return "int32_t" if kind.name == "int" else f"{kind.name}_t"
    if kind.family in ("bool", "float", "double"):
        return kind.name
    return f"{kind.name}s" if kind.family == "vector" else _FAMILIES.get(kind.family, f"Tr{kind.name.title()}")


@cache
def c_type(kind: Type | None) -> str:
    """An array gives its element's type; `declare` adds the count."""
    match kind:
        case Primitive():
            return _primitive(kind)
        case Named():
            return type_name(kind)
        case Ref(target):
            return ref_type(target)
        case ClassOf():
            return "const TrClass *"
        case Pointer(target):
            return f"{type_name(target)} *"
        case ListOf(element):
            return "TrList_TrClass" if isinstance(element, ClassOf) else f"TrList_{c_type(element)}"
        case ArrayOf(element):
            return c_type(element)
        case CType(text):
            return text
    return "void"


def declare(kind: Type | None, name: str, const: bool = False) -> str:
    """A C declaration, such as `float weights[4]`. `name` may be any declarator."""
    before, after = _around_name(kind, const)
    return f"{before}{name}{after}"


@cache
def _around_name(kind: Type | None, const: bool) -> tuple[str, str]:
    text, count = c_type(kind), f"[{kind.count}]" if isinstance(kind, ArrayOf) else ""
    if "(" in text:
        before, _, after = text.partition("*)")
        return f"{before}*", f"{count}){after}"
    text, bracket, sizes = text.partition("[")
    before = f"{text}{'const ' * const}" if text.endswith("*") else f"{'const ' * const}{text.rstrip()} "
    return before, f"{count}{bracket}{sizes}"


def ref_type(cls: Class) -> str:
    return f"{type_name(cls)}Ref"


def vtable_type(cls: Class) -> str:
    return f"{type_name(cls)}VTable"


def options_type(cls: Class) -> str:
    return f"{type_name(cls)}Options"


def kind_type(union: Union) -> str:
    return f"{type_name(union)}Kind"


def variant_type(union: Union, variant: Variant) -> str:
    return f"tr_variant_{type_name(union)}_{variant.name}"


def member(field: Field, owner: Record | None = None) -> str:
    """A built-in member steps aside where it is private, or where `owner` has a game's member of that name."""
    is_hidden = field.private or (owner is not None and owner.fields.get(field.name) is not field)
    return f"tr_{field.name}" if is_hidden else field.name


@cache
def enumerator(owner: Enum | Union, value: Named) -> str:
    prefix = (isinstance(owner, Enum) and owner.prefix) or snake(owner.name).upper()
    return f"{'TR_' * owner.builtin}{prefix}_{snake(value.name).upper()}"


@cache
def constant(kind: str, declared: Named) -> str:
    """TAG_ENEMY, for the kind "tag"."""
    return f"{kind}_{snake(declared.name)}".upper()


@cache
def call(cls: Class, method: Method) -> str:
    """The macro that calls a method, and the stem of its other names."""
    return f"{'tr_' * cls.builtin}{snake(cls.name)}_{method.name}"


def impl(cls: Class, method: Method) -> str:
    return f"{call(cls, method)}_impl"


def handler(cls: Class, event: Event) -> str:
    return f"{'tr_' * cls.builtin}{snake(cls.name)}_on_{snake(event.name)}"


def level_function(level: Level, verb: str) -> str:
    return f"level_{snake(level.name)}_{verb}"


def file_scope_names(schema: Schema) -> Iterator[tuple[str, Place]]:
    """Every name that the generated files declare and that another could collide with.

    The rest start with `tr_` or `TR_`, which a schema cannot, and end in one of these.
    """
    own = schema.own
    if schema.game:
        yield f"{schema.game.name}_game", schema.game.place
    for kind, table in constant_tables(schema).items():
        yield from ((constant(kind, each), each.place) for each in table)
    for level in own.levels.values():
        yield level_function(level, "open"), level.place
        if level.load:
            yield level_function(level, "load"), level.place
    for declared in (*own.enums.values(), *own.compounds.values(), *own.events.values(), *own.classes.values()):
        yield type_name(declared), declared.place
        if isinstance(declared, Enum):
            yield from ((enumerator(declared, each), each.place) for each in declared.values.values())
        elif isinstance(declared, Union):
            yield kind_type(declared), declared.place
            yield from ((enumerator(declared, each), each.place) for each in declared.variants.values())
        elif isinstance(declared, Class):
            yield from _class_names(declared)


def constant_tables(schema: Schema) -> dict[str, list[Named]]:
    """What is numbered, by the word that its constants start with."""
    own = schema.own
    return {kind: list(table.values()) for kind, table in own.name_tables().items()} if schema.framework else {}


def _class_names(cls: Class) -> Iterator[tuple[str, Place]]:
    yield ref_type(cls), cls.place
    if cls.own_methods:
        yield vtable_type(cls), cls.place
    if cls.options:
        yield options_type(cls), cls.place
    for method, place in [*((each, each.place) for each in cls.own_methods), *cls.overrides.items()]:
        suffixes = ["", "_impl", *(["_"] if method.owner is cls else ["_super", "_super_"])]
        stem = call(cls, method)
        for suffix in suffixes + ["_after", "_every"] * method.timer:
            yield stem + suffix, place
    for event, place in cls.listens.items():
        yield handler(cls, event), place
        if cls.parent and event in cls.parent.listeners:
            yield f"{handler(cls, event)}_super", place
