"""From a path, and a value as the dump spells it, to an object's new values."""

import json
import math
import re
from collections.abc import Callable
from typing import Any, TypeAlias

from ..diagnostics import quoted
from ..model import floats
from ..model.declarations import ArrayOf, ClassOf, Enum, ListOf, Primitive, Record, Ref, Type, Union
from ..model.types import PRIMITIVES, spell
from .plain import Link, Plain, initial, is_settable, plain
from .refusal import Refusal
from .rotations import Rotation

Json: TypeAlias = Any
Step = str | int

_PATH = re.compile(r"\w+(\.\w+|\[[0-9]{1,9}\])*", re.ASCII)
# The dump has these beside an object's fields.
_NOT_FIELDS = ("type", "attached", "tr_attached")


def is_index(value: Json) -> bool:
    return type(value) is int


class Assignment:
    """`link` finds the placed actor that a reference means."""

    def __init__(self, link: Callable[[Json], Link]) -> None:
        self._link = link

    def apply(self, record: Record, old: Plain, values: Json) -> Plain:
        if not isinstance(values, list):
            raise Refusal("an edit's 'values' must be a list")
        for each in values:
            path = each.get("path") if isinstance(each, dict) and "value" in each else None
            if not isinstance(path, str) or not _PATH.fullmatch(path):
                raise Refusal("each of an edit's values needs a 'path', such as body.tint, and a 'value'")
            steps = [int(index) if index else name for index, name in re.findall(r"\[(\d+)\]|(\w+)", path)]
            try:
                old = self._assign(record, old, steps, each["value"])
            except Refusal as refusal:
                raise Refusal(f"{path}: {refusal}") from None
        return old

    def _assign(self, kind: Type | Record, old: Plain, steps: list[Step], value: Json) -> Plain:
        if not steps:
            return self._whole(kind, old, value)
        step, *rest = steps
        match kind:
            case Union() if steps == ["kind"]:
                return self._whole(kind, old, {"kind": value})
            case Union():
                return self._assign(kind.variants[old["kind"]], old, steps, value)
            case Record() if isinstance(step, str) and step in kind.fields:
                if not is_settable(kind.fields[step]):
                    raise Refusal(f"a schema cannot set {quoted(step)}")
                return old | {step: self._assign(kind.fields[step].type, old[step], rest, value)}
            case ListOf() | ArrayOf() if isinstance(step, int):
                return self._assign_item(kind.element, old, step, rest, value)
            case Primitive(family="vector" | "color"):
                names = list("rgba" if kind.family == "color" else "xyzw")
                if isinstance(step, int) or step in names:
                    index = step if isinstance(step, int) else names.index(step)
                    return self._assign_item(PRIMITIVES["float"], old, index, rest, value)
            case Primitive(family="responses") if not rest:
                return self._whole(kind, old, old | {str(step): value})
        raise Refusal(f"{_name_of(kind)} has no {quoted(str(step))}")

    def _assign_item(self, element: Type, old: Plain, index: int, steps: list[Step], value: Json) -> Plain:
        if index >= len(old):
            raise Refusal(f"the schema gives it {len(old)} items, so write it whole")
        return [*old[:index], self._assign(element, old[index], steps, value), *old[index + 1 :]]

    def _whole(self, kind: Type | Record, old: Plain, value: Json) -> Plain:
        match kind, value:
            case Record() as record, dict():
                for name, part in value.items():
                    if name not in record.fields and name in _NOT_FIELDS:
                        continue
                    if name not in record.fields or is_settable(record.fields[name]):
                        old = self._assign(record, old, [name], part)
                return old
            case Union() as union, dict():
                name = value.get("kind", old["kind"])
                if isinstance(name, str) and (variant := union.variants.get(name)):
                    beneath = old if name == old["kind"] else {"kind": name} | plain(variant, variant.defaults)
                    return self._whole(variant, beneath, {key: part for key, part in value.items() if key != "kind"})
            case ((ListOf(element) | ArrayOf(element)), list()):
                blank = initial(element)
                return [self._whole(element, blank, item) for item in value]
            case Ref(), _:
                return None if value is None else self._link(value)
            case (Enum(), str()) | (ClassOf(), str() | None):
                return value
            case Primitive() as primitive, _:
                return _primitive(primitive, value)
        raise _mismatch(kind, value)


def _name_of(kind: Type | Record) -> str:
    return kind.name if isinstance(kind, Record) else spell(kind)


def _mismatch(kind: Type | Record, value: Json) -> Refusal:
    return Refusal(f"a schema cannot give {quoted(json.dumps(value))} to a {_name_of(kind)}")


def _primitive(kind: Primitive, value: Json) -> Plain:
    match kind.family, value:
        case ("bool", bool()) | ("string", str()) | (("name" | "asset"), str() | None):
            return value
        case "integer", int() | str() if re.fullmatch("-?[0-9]{1,20}", str(value)):
            return int(value)
        case (("float" | "double"), int() | float()) if not isinstance(value, bool):
            if kind.family == "float" and abs(value) < floats.OVERFLOW:
                return floats.nearest(value)
            if kind.family == "double" and abs(value) <= math.nextafter(math.inf, 0):
                return float(value)
        case (("vector" | "color" | "quat"), list()) if len(value) == (kind.length or 4):
            parts = [_primitive(PRIMITIVES["float"], each) for each in value]
            if kind.family != "quat" or any(parts):
                return Rotation(parts) if kind.family == "quat" else parts
        case "responses", dict() if all(isinstance(answer, str) for answer in value.values()):
            return {channel: answer for channel, answer in value.items() if answer != "ignore"}
    raise _mismatch(kind, value)
