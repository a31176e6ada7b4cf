"""Turns the text of an old value into that of a new one, touching only the parts that differ."""

import math
import re
from collections.abc import Callable, Container
from typing import NamedTuple

from ..model.declarations import ArrayOf, ListOf, Measure, Primitive, Record, Ref, Type, Union
from ..model.types import PRIMITIVES
from . import spelling
from .document import Document
from .outline import BREAK, Item, block_header
from .plain import Link, Plain, initial, made_up_field, made_up_record, plain
from .rotations import ANGLES, Rotation

_FLOAT, _DOUBLE = PRIMITIVES["float"], PRIMITIVES["double"]
_TIDY_DECIMALS = 2


class Change(NamedTuple):
    kind: Type
    base: Plain  # what it would be if nothing were written here; None if that is not known
    old: Plain
    new: Plain
    measure: Measure | None = None

    def parts(self) -> dict[str, "Change"]:
        """The fields of a record that change. With no old value, they all do."""
        assert isinstance(self.kind, Record)
        base, old = self.base or {}, self.old or {}
        return {
            name: Change(field.type, base.get(name), old.get(name), self.new[name], field.measure)
            for name, field in self.kind.fields.items()
            if name in self.new and (name not in old or old[name] != self.new[name])
        }


def gathered(parts: dict[str, Change]) -> Change:
    """As the change of one mapping."""
    record = made_up_record("", {name: made_up_field(name, part.kind, part.measure) for name, part in parts.items()})
    base = {name: part.base for name, part in parts.items()}
    old = {name: part.old for name, part in parts.items()}
    return Change(record, base, old, {name: part.new for name, part in parts.items()})


class Rewriter:
    """`taken` has the names that the game has given a meaning, and `refer` spells a reference."""

    def __init__(self, document: Document, taken: Container[str], refer: Callable[[Link], str]) -> None:
        self.document = document
        self._nothing = next((word for word in ("none", "null") if word not in taken), "~")
        self._refer = refer

    def entries(self, parts: dict[str, Change], in_flow: bool = True) -> list[str]:
        return [f"{name}: {self.fresh(part, in_flow)}" for name, part in parts.items()]

    def put_parts(self, item: Item, parts: dict[str, Change]) -> None:
        """Into a mapping, or a bare type that stands for one."""
        document = self.document
        if item.shape == "scalar":
            kind = spelling.quote(item.text, item.style, in_flow=True)
            document.replace(item, document.braced([f"type: {kind}", *self.entries(parts)]))
            return
        missing = {}
        for name, part in parts.items():
            if found := document.find(item, name):
                self.put(found, part)
            else:
                missing[name] = part
        document.append(item, self.entries(missing, item.flow))

    def fresh(self, change: Change, in_flow: bool = True) -> str:
        """The text of a value that is not written yet, so that its old value lies beneath it."""
        kind, _, old, new, measure = change
        match kind:
            case Record():
                return self.document.braced(self.entries(change.parts()))
            case Union() if old and old["kind"] == new["kind"]:
                return self.fresh(change._replace(kind=_fields_of(kind, new["kind"])))
            case Union():
                return self.document.braced([f"kind: {new['kind']}", *self.entries(_variant_over(kind, old, new))])
            case ListOf() | ArrayOf():
                return f"[{', '.join(self._fresh_items(kind.element, new, measure))}]"
            case Primitive(family="vector"):
                return self.fresh(change._replace(kind=ListOf(_FLOAT)))
            case Primitive(family="color"):
                digits = spelling.hex_colour(new, "")
                return f'"{digits}"' if digits else self.fresh(_numbers(None, new[: 3 + (new[3] != 1)]))
            case Primitive(family="quat"):
                angles = new.angles(_TIDY_DECIMALS)
                return self._angles(angles) if angles else self.fresh(_numbers(None, list(new.parts)))
            case Primitive(family="responses"):
                return self.fresh(_responses(change))
        return spelling.quote(self._word(change, None), "", in_flow)

    def put(self, item: Item, change: Change) -> None:
        kind, _, old, new, measure = change
        self.document.refuse_alias(item)
        match kind:
            case Record():
                self.put_parts(item, change.parts())
            case Union():
                self._put_union(item, kind, change)
            case ListOf() | ArrayOf():
                self._put_items(item, kind.element, old, new, measure)
            case Primitive(family="vector"):
                self._put_items(item, _FLOAT, old, new, measure)
            case Primitive(family="color"):
                self._put_colour(item, old, new)
            case Primitive(family="quat"):
                self._put_rotation(item, new)
            case Primitive(family="responses"):
                self.put(item, _responses(change))
            case _:
                self._put_word(item, self._word(change, item.text))

    def _word(self, change: Change, was: str | None) -> str:
        new = change.new
        match change.kind:
            case _ if new is None:
                return self._nothing
            case Ref():
                return self._refer(new)
            case Primitive(family="float" | "double" as family):
                return spelling.number(new, family == "double", change.measure, was)
            case Primitive(family="integer"):
                return spelling.integer(new, was or "")
            case Primitive(family="bool"):
                return spelling.flag(new, was or "")
        return str(new)

    def _put_word(self, item: Item, text: str) -> None:
        if item.text != text and not (item.style in ("|", ">") and self._put_block(item, text)):
            self.document.replace(item, spelling.quote(text, item.style, item.in_flow))

    def _put_block(self, item: Item, text: str) -> bool:
        document = self.document
        body = document.line_end(item.start)
        lines = spelling.block_lines(text, item.style)
        was = [line for line in BREAK.split(document.text[body : item.end]) if line.strip(" ")]
        if not lines or not was or (text.endswith("\n") and item.end == len(document.text)):
            return False
        indent = " " * min(len(line) - len(line.lstrip(" ")) for line in was)
        header = item.style + "-" * (not text.endswith("\n"))
        document.splice(item, item.start, item.start + len(block_header(document.text, item)), header)
        document.splice(item, body, item.end, "".join(f"\n{line and indent}{line}" for line in lines))
        return True

    def _put_union(self, item: Item, kind: Union, change: Change) -> None:
        document, name = self.document, change.new["kind"]
        if change.old["kind"] == name:
            self.put(item, change._replace(kind=_fields_of(kind, name), base=_beneath_variant(kind, change.base, name)))
            return
        entries = self.entries(_variant_over(kind, change.base, change.new), item.flow)
        if written := document.find(item, "kind"):
            at = [entry.value for entry in item.entries].index(written)
            document.replace_entries(item, 0, at, [])
            self.put(written, Change(PRIMITIVES["string"], None, None, name))
            document.replace_entries(item, at + 1, len(item.entries), entries)
        else:
            document.replace_entries(item, 0, len(item.entries), [f"kind: {name}", *entries])

    def _fresh_items(self, element: Type, items: Plain, measure: Measure | None, in_flow: bool = True) -> list[str]:
        blank = initial(element)
        return [self.fresh(Change(element, blank, blank, each, measure), in_flow) for each in items]

    def _put_items(self, item: Item, element: Type, old: Plain, new: Plain, measure: Measure | None) -> None:
        shared = min(len(old), len(new))
        kept_ends = next((count for count in range(shared) if old[-1 - count] != new[-1 - count]), shared)
        if old[:shared] == new[:shared]:
            kept_ends = 0
        blank, paired = initial(element), shared - kept_ends
        for entry, before, after in zip(item.entries[:paired], old, new, strict=False):
            if before != after:
                self.put(entry.value, Change(element, blank, before, after, measure))
        added = self._fresh_items(element, new[paired : len(new) - kept_ends], measure, item.flow)
        self.document.replace_entries(item, paired, len(old) - kept_ends, added)

    def _put_colour(self, item: Item, old: Plain, new: Plain) -> None:
        count = 3 + (new[3] != 1 or len(item.entries) == 4)
        if item.shape == "list":
            self.put(item, _numbers(old[: len(item.entries)], new[:count]))
        elif digits := spelling.hex_colour(new, item.text):
            self._put_word(item, digits)
        else:
            self.document.replace(item, self.fresh(_numbers(None, new[:count])))

    def _angles(self, degrees: tuple[float, ...]) -> str:
        turned = [f"{name}: {spelling.decimal(each)}" for name, each in zip(ANGLES, degrees, strict=True) if each]
        return self.document.braced(turned or ["yaw: 0"])

    def _put_rotation(self, item: Item, new: Rotation) -> None:
        document = self.document
        facing = item.shape == "mapping" and document.find(item, "facing")
        if item.shape == "list":
            self.put(item, _numbers([math.nan] * 4, list(new.parts)))
        elif facing and (direction := new.direction()):
            self.put(facing, Change(ListOf(_DOUBLE), None, [math.nan] * 3, list(direction)))
        elif not (degrees := new.angles()):
            document.replace(item, self.fresh(_numbers(None, list(new.parts))))
        else:
            parts = {
                name: Change(_DOUBLE, None, None, angle, Measure("degrees"))
                for name, angle in zip(ANGLES, degrees, strict=True)
                if _is_turned(self._angle_written(item, name), angle)
            }
            if facing:
                document.replace_entries(item, 0, len(item.entries), self.entries(parts))
            else:
                self.put_parts(item, parts)

    def _angle_written(self, rotation: Item, name: str) -> float:
        item = self.document.find(rotation, name)
        digits = item and re.match(r"[-+.0-9]+(?:[eE][-+]?[0-9]+)?(?![xX])", self.document.anchors.get(item, item).text)
        return float(digits[0]) if digits else math.nan if item else 0


def _is_turned(before: float, after: float) -> bool:
    return not abs(math.remainder(before - after, 360)) < 1e-9


def _numbers(old: Plain, new: list[float]) -> Change:
    return Change(ListOf(_FLOAT), None, old, new, Measure())


def _fields_of(union: Union, name: str) -> Type:
    return made_up_record(name, union.variants[name].fields)


def _beneath_variant(union: Union, base: Plain, name: str) -> Plain:
    variant = union.variants[name]
    return base if base is None or base["kind"] == name else plain(variant, variant.defaults)


def _variant_over(union: Union, base: Plain, new: Plain) -> dict[str, Change]:
    beneath = _beneath_variant(union, base, new["kind"])
    return Change(_fields_of(union, new["kind"]), beneath, beneath, new).parts()


def _responses(change: Change) -> Change:
    """As a record with a field for each channel."""
    channels = dict.fromkeys([*(change.old or {}), *change.new], "ignore")
    record = made_up_record("responses", {name: made_up_field(name, PRIMITIVES["string"]) for name in channels})
    return Change(record, None, channels | (change.old or {}), channels | change.new)
