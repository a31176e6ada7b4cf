"""The JSON Schema of a value of each type."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from ..model.declarations import (
    ArrayOf,
    Class,
    ClassOf,
    Enum,
    Field,
    ListOf,
    Measure,
    Named,
    Primitive,
    Ref,
    Struct,
    Type,
    Union,
)
from ..model.schema import Schema
from ..model.types import RESPONSES, spell
from ..visible import visible_types
from .shapes import (
    FLAG,
    TEXT,
    Json,
    about,
    chosen_by,
    has,
    integer,
    keys_of,
    list_of,
    matching,
    measured,
    number,
    one_of,
)

_OTHER_NOTHINGS = ("null", "~", "")
_SET_IN_C: Json = {"not": {}, "errorMessage": "A schema cannot give this a value: set it in C."}
_COLOUR = "#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"


def docs_of(declared: Iterable[Named]) -> dict[str, str]:
    return {each.name: each.doc for each in declared}


class Values:
    """Collects named definitions, so that each shape is written once and may hold itself."""

    def __init__(self, schema: Schema) -> None:
        self.own = schema.own
        self.types = visible_types(schema)
        self.classes = [each for each in self.types.values() if isinstance(each, Class)]
        self.definitions: dict[str, Json] = {}
        self._pending: dict[str, Callable[[], Json]] = {}

    def define(self, name: str, make: Callable[[], Json]) -> Json:
        """Only refers to the shape. Making it later keeps a long chain of types off the stack."""
        if name not in self.definitions:
            self.definitions[name] = {}
            self._pending[name] = make
        return {"$ref": f"#/definitions/{name}"}

    def finish(self) -> dict[str, Json]:
        while self._pending:
            name, make = self._pending.popitem()
            self.definitions[name] = make()
        return dict(sorted(self.definitions.items()))

    def concrete(self, bound: Class) -> list[Class]:
        return [each for each in self.classes if each.is_a(bound) and not each.abstract]

    def declared(self, kind: str) -> Json:
        """The name of a tag, a level or the like."""
        return self.define(f"name.{kind}", lambda: one_of(docs_of(self.own.name_tables()[kind].values())))

    def members(self, fields: Mapping[str, Field]) -> Json:
        """The keys that set these fields."""
        return {
            name: about(self.of(field.type, field.measure), f"{field.described} ({spell(field.type)})".lstrip())
            for name, field in fields.items()
            if not field.private and not field.readonly
        }

    def of(self, kind: Type, measure: Measure | None = None) -> Json:
        match kind:
            case Primitive(family="float" | "double" | "vector") if measure:
                return list_of(measured(measure), kind.length) if kind.length else measured(measure)
            case Primitive():
                return self.define(f"value.{kind.name}", partial(self._primitive, kind))
            case Enum() | Struct() | Union() | Class():
                return self.define(f"value.{_key(kind)}", partial(self._declared_type, kind))
            case ClassOf(bound):
                return self.define(f"class.{_key(bound)}", lambda: _or_none(self.concrete(bound)))
            case ListOf(element):
                return list_of(self.of(element, measure))
            case ArrayOf(element, count):
                return list_of(self.of(element, measure), count)
            case Ref():
                return TEXT
        return _SET_IN_C

    def _declared_type(self, kind: Enum | Struct | Union | Class) -> Json:
        if isinstance(kind, Enum):
            return one_of(docs_of(kind.values.values()))
        if not isinstance(kind, Union):
            return about(keys_of(self.members(kind.fields)), kind.doc)
        tag = {"kind": one_of(docs_of(kind.variants.values()))}
        variants = {name: keys_of(tag | self.members(each.fields)) for name, each in kind.variants.items()}
        # With no kind, a value changes whichever variant lies beneath it.
        choice = {"if": has("kind"), "then": chosen_by("kind", variants), "else": {"anyOf": list(variants.values())}}
        return {"type": "object", "properties": tag, **choice}

    def _primitive(self, kind: Primitive) -> Json:
        match kind.family:
            case "bool":
                return FLAG
            case "integer":
                return integer(*kind.limits)
            case "float" | "double":
                return measured(None)
            case "vector":
                return list_of(measured(None), kind.length)
            case "quat":
                angles = {name: about(measured(Measure("degrees")), "In degrees.") for name in ("yaw", "pitch", "roll")}
                return {"anyOf": [list_of(number(), 4), keys_of(angles), keys_of({"facing": list_of(number(), 3)})]}
            case "color":
                parts = list_of(number(minimum=0, maximum=1)) | {"minItems": 3, "maxItems": 4}
                return {"anyOf": [matching(_COLOUR, 'a colour such as "#7fd1ff"'), parts]}
            case "name" if kind.name == "channel":
                return self.declared("channel")
            case "name":
                return _or_none(self.own.name_tables()[kind.name].values())
            case "asset":
                return _or_none(each for each in self.own.assets.values() if each.kind == kind.name)
            case "responses":
                return keys_of({name: about(one_of(RESPONSES), each.doc) for name, each in self.own.channels.items()})
            case "timer":
                return _SET_IN_C
        return TEXT


def _key(declared: Named) -> str:
    """A game may take a built-in's name, and still inherit a field of the built-in type."""
    return f"{'builtin.' * declared.builtin}{declared.name}"


def _or_none(declared: Iterable[Named]) -> Json:
    return one_of({"none": "", **docs_of(declared)}, _OTHER_NOTHINGS)
