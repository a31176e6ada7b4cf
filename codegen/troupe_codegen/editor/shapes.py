"""Pieces of JSON Schema that allow for how an editor reads YAML: it guesses types, and may leave `<<` unmerged."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..check.scalars import DEGREES
from ..model.declarations import Measure

Json = dict[str, Any]

MERGE = "<<"
TEXT: Json = {"type": ["string", "number", "boolean", "null"]}

_INTEGER = "[-+]?([0-9]+|0[xX][0-9a-fA-F]+)"
_DECIMAL = r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
# Those of YAML 1.2, and of 1.1, which an editor can be set to.
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "null": None, "~": None}


def about(shape: Json, doc: str) -> Json:
    return {**shape, "description": doc} if doc else shape


def unsuggested(shape: Json) -> Json:
    """Valid, but not worth a place among the completions."""
    return {**shape, "doNotSuggest": True}


def matching(pattern: str, what: str) -> Json:
    return {"type": "string", "pattern": f"^({pattern})$", "patternErrorMessage": f"Expected {what}."}


FLAG: Json = {"anyOf": [{"type": "boolean"}, matching("[Tt]rue|TRUE|[Ff]alse|FALSE", "true or false")]}


def number(**limits: float) -> Json:
    """A quoted number is a number too."""
    return matching(f"{_INTEGER}|{_DECIMAL}", "a number") | {"type": ["number", "string"]} | limits


def measured(measure: Measure | None) -> Json:
    """A number within a built-in field's range; with no measure, one of a game's, which may be an angle."""
    ends = {"minimum": measure.least, "maximum": measure.highest} if measure else {}
    shape = number(**{name: end for name, end in ends.items() if math.isfinite(end)})
    if measure and not measure.unit:
        return shape
    angle = matching(f"{_INTEGER}|{_DECIMAL}({DEGREES})?", "a number, or an angle such as 45 deg")
    return shape | angle | {"type": shape["type"]}


def integer(least: int, most: int) -> Json:
    return matching(_INTEGER, "an integer") | {"type": ["integer", "string"], "minimum": least, "maximum": most}


def list_of(item: Json, count: int | None = None) -> Json:
    return {"type": "array", "items": item} | ({} if count is None else {"minItems": count, "maxItems": count})


def _guesses(name: str) -> list[object]:
    """What an editor may take an unquoted name for, other than text."""
    if name.lower() in _WORDS:
        return [_WORDS[name.lower()]]
    if re.fullmatch("[0-9]+", name):
        return [int(name)]
    if re.fullmatch("0x[0-9a-fA-F]+|0o[0-7]+", name):
        return [int(name, 0)]
    if re.fullmatch("[0-9]+[eE][0-9]+", name) and float(name) < float("inf"):
        return [float(name)]
    return []


def one_of(names: Mapping[str, str] | Iterable[str], also: Iterable[str] = ()) -> Json:
    """One of some names, given with their docs or without. Those under `also` are valid but not offered."""
    docs = names if isinstance(names, Mapping) else dict.fromkeys(names, "")
    offered: Json = {"enum": list(docs)} if docs else {"not": {}}
    if any(docs.values()):
        offered["enumDescriptions"] = list(docs.values())
    others: list[object] = [each for each in also if each not in docs]
    others += [guess for name in [*docs, *also] for guess in _guesses(name)]
    # An enum may not repeat a value, and to Python True is 1.
    distinct = list({(isinstance(each, bool), each): each for each in others}.values())
    # An editor offers every enum under anyOf, but none under `if`.
    return {"anyOf": [offered, {"if": {"enum": distinct}, "else": offered}]} if distinct else offered


def has(*keys: str) -> Json:
    return {"required": list(keys)}


def has_value(key: str, name: str) -> Json:
    return {"properties": {key: one_of([name])}, **has(key)}


def keys_of(properties: Json, *required: str) -> Json:
    """A mapping with these keys and no others."""
    return table_of(False, properties) | ({"if": has(MERGE), "else": has(*required)} if required else {})


def table_of(value: Json | bool, properties: Json | None = None) -> Json:
    """A mapping whose other keys are the user's to choose."""
    merge = unsuggested({"type": ["object", "array"]})
    return {"type": "object", "properties": {**(properties or {}), MERGE: merge}, "additionalProperties": value}


def chosen_by(key: str, shapes: Mapping[str, Json]) -> Json:
    """A mapping whose shape depends on the name under one key."""
    cases = [{"if": has_value(key, name), "then": shape} for name, shape in shapes.items()]
    return {"allOf": cases} if cases else {}


def short_or_long(short: Json, long: Json) -> Json:
    """Under `then`, a mistake inside the mapping is reported as itself. Under anyOf, the short form is offered."""
    return {"anyOf": [short, {"type": "object"}], "if": {"type": "object"}, "then": long}
