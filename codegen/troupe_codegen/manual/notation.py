"""Values and methods, spelt as a schema would."""

import json
import math

from ..model.declarations import ArrayOf, Field, ListOf, Method, Named, Primitive, Record, Type, Union, Value
from ..model.types import spell

_MOST_ITEMS = 8


def _number(value: float, digits: int = 7) -> str:
    return f"{value + 0.0:.{digits}g}"


def _colour(parts: tuple[float, ...]) -> str:
    if not all(math.isclose(each * 255, round(each * 255)) for each in parts):
        return f"[{', '.join(map(_number, parts))}]"
    return f'"#{bytes(round(each * 255) for each in parts).hex().removesuffix("ff")}"'


def _mapping(pairs: list[str]) -> str:
    return f"{{ {', '.join(pairs)} }}" if pairs else "{}"


def _changes(record: Record, values: dict[Field, Value]) -> list[str]:
    changed = [each for each in public(record.fields) if values.get(each) != record.defaults.get(each)]
    return [f"{each.name}: {written(each.type, values.get(each))}" for each in changed]


def _primitive(kind: Primitive, value: Value) -> str:
    match kind.family:
        case "float":
            return _number(value)
        case "double":
            return repr(value).removesuffix(".0")
        case "color":
            return _colour(value)
        case "vector" | "quat":
            return f"[{', '.join(map(_number, value))}]"
        case "responses":
            return _mapping([f"{channel.name}: {response}" for channel, response in (value or {}).items()])
    if value is None:
        return "default" if kind.name == "channel" else "none"
    return value.name if isinstance(value, Named) else json.dumps(value, ensure_ascii=False)


def written(kind: Type, value: Value) -> str:
    """On one line. A struct or a variant lists only what differs from its own defaults, and a long list is cut."""
    match kind:
        case Primitive():
            return _primitive(kind, value)
        case Record():
            return _mapping(_changes(kind, value))
        case Union():
            return _mapping([f"kind: {value.variant.name}", *_changes(value.variant, value.values)])
        case ListOf(element) | ArrayOf(element):
            items = [written(element, each) for each in value[:_MOST_ITEMS]]
            return f"[{', '.join(items)}{', ...' * (len(value) > _MOST_ITEMS)}]"
    return value.name if isinstance(value, Named) else "none"


def public(fields: dict[str, Field]) -> list[Field]:
    return [each for each in fields.values() if not each.private]


def signature(method: Method) -> str:
    params = ", ".join(f"{each.name}: {spell(each.type)}" for each in method.params)
    return f"{method.name}({params})" + (f" -> {spell(method.returns)}" if method.returns else "")


def one_line(doc: str) -> str:
    return " ".join(doc.split())
