"""Signatures and arguments of methods, and of the calls that take named options."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..model import cnames, reserved
from ..model.declarations import (
    ArrayOf,
    Class,
    CType,
    Field,
    ListOf,
    Method,
    Pointer,
    Primitive,
    Ref,
    Struct,
    Type,
    Union,
)
from ..model.schema import Schema
from ..model.types import STRING, TEXT, plain_fields

_SCALARS: dict[str, Iterable[str]] = {
    "quat": ("x", "y", "z", "w"),
    "color": ("r", "g", "b", "a"),
    "timer": ("tr_handle",),
    "responses": ("overlap", "block"),
}


@dataclass(frozen=True)
class Signature:
    """The text of a method's parameters after `self`. Each part is empty or starts with a comma."""

    method: Method
    names: list[str]
    params: str
    arguments: str
    macro_params: str
    macro_arguments: str
    seconds: str  # what a timer's delay is called

    def declare(self, name: str, receiver: str) -> str:
        return cnames.declare(self.method.returns, f"{name}({receiver} *self{self.params})")

    @property
    def result(self) -> str:
        """What goes before a call whose result is passed on."""
        return "return " if self.method.returns else ""

    @property
    def zero(self) -> str:
        returns = cnames.c_type(self.method.returns)
        return "NULL" if returns.endswith("*") else "false" if returns == "bool" else f"({returns}){{0}}"

    @property
    def stored(self) -> list[Field]:
        """The arguments as a timer keeps them."""
        return [replace(param, type=_stored_type(param.type)) for param in self.method.params]

    def store(self) -> Iterator[str]:
        for param, name in zip(self.method.params, self.names, strict=True):
            if isinstance(param.type, Pointer):
                name = f"{{tr_ref_handle_((const TrObject *){name})}}"
            yield f".{param.name} = {f'tr_string_view({name})' if param.type is TEXT else name}"

    def restore(self) -> Iterator[str]:
        for param in self.method.params:
            stored = f"arguments->{param.name}"
            if isinstance(param.type, Pointer):
                yield f"({cnames.c_type(param.type)})tr_ref_resolve_(owner->world, {stored}.tr_handle)"
            else:
                yield f"tr_str({stored})" if param.type is TEXT else stored


def _stored_type(kind: Type) -> Type:
    return Ref(kind.target) if isinstance(kind, Pointer) else STRING if kind is TEXT else kind


def signature(method: Method, schema: Schema) -> Signature:
    # A parameter that hid a type or a constant would break the code around it, or at least draw a warning.
    names = [
        f"tr_param_{each.name}" if each.name in schema.c_names or reserved.is_foreign_type(each.name) else each.name
        for each in method.params
    ]
    pairs = list(zip([each.type for each in method.params], names, strict=True))
    macro_params = list(names)
    passed = [
        f"TR_UP_({cnames.type_name(kind.target)}, {name})" if isinstance(kind, Pointer) else name
        for kind, name in pairs
    ]
    # From the first argument that may be a compound literal, whose commas a macro would split at, the rest are one.
    last_object = max((at for at, (kind, _) in enumerate(pairs) if isinstance(kind, Pointer)), default=-1)
    rest = next((at for at, (kind, _) in enumerate(pairs) if at > last_object and _has_braces(kind)), None)
    if rest is not None:
        macro_params[rest:], passed[rest:] = ["..."], ["__VA_ARGS__"]
    params = [cnames.declare(kind, name) for kind, name in pairs]
    lists = ["".join(f", {each}" for each in part) for part in (params, names, macro_params, passed)]
    return Signature(
        method, names, lists[0], lists[1], lists[2], lists[3], "tr_delay" if "seconds" in names else "seconds"
    )


def _has_braces(kind: Type) -> bool:
    if isinstance(kind, Primitive):
        return kind.family in ("vector", "quat", "color")
    return isinstance(kind, Struct | Union | ListOf | CType)


def open_arguments(mode: Class) -> list[Field]:
    """A mode's options as level_x_open takes them."""
    return [replace(each, type=TEXT) if each.type is STRING else each for each in mode.options.values()]


def designators(fields: Iterable[Field], prefix: str = "") -> Iterator[str]:
    """The path to each scalar. Compilers agree on what a later designator overrides only at this grain."""
    plain = plain_fields(fields)
    if not plain:
        yield f"{prefix}.tr_empty"
    for field in plain:
        yield from _scalars(field.type, f"{prefix}.{cnames.member(field)}")


def _scalars(kind: Type, path: str) -> Iterator[str]:
    parts: Iterable[str] = ()
    match kind:
        case Struct():
            yield from designators(kind.fields.values(), path)
            return
        case Union():
            yield f"{path}.kind"
            for variant in kind.variants.values():
                if variant.fields:
                    yield from designators(variant.fields.values(), f"{path}.{variant.name}")
            return
        case ArrayOf(element, count):
            for index in range(count):
                yield from _scalars(element, f"{path}[{index}]")
            return
        case ListOf():
            parts = ("items", "count")
        case Ref():
            parts = ("tr_handle",)
        case Primitive():
            parts = ("tr_text", "tr_length") if kind is STRING else _SCALARS.get(kind.family, "xyzw"[: kind.length])
    yield from [f"{path}.{each}" for each in parts] or [path]
