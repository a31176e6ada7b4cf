"""Values as C initializers for static data."""

from collections.abc import Iterable

from ..model import cnames, floats
from ..model.declarations import (
    ArrayOf,
    Class,
    ClassOf,
    Enum,
    Field,
    ListOf,
    Primitive,
    Record,
    Ref,
    Type,
    Union,
    Value,
    Variant,
)
from ..model.schema import Schema
from ..model.types import TEXT, TRANSFORM, plain_fields, word_for
from . import text

_ZEROS = {
    "vector": "{{0}}",
    "color": "{.a = 0}",
    "string": "{.tr_text = NULL}",
    "timer": "{.tr_handle = 0}",
    "responses": "{.block = 0}",
}


def _zero(kind: Type) -> str:
    """All zeros, spelt out: GCC warns about `{0}` inside another initializer."""
    match kind:
        case Primitive():
            return _ZEROS.get(kind.family, "0")
        case Record():
            first = next(iter(plain_fields(kind.fields.values())), None)
            return f"{{.{cnames.member(first)} = {_zero(first.type)}}}" if first else "{.tr_empty = 0}"
        case ArrayOf(element):
            return f"{{{_zero(element)}}}"
        case ListOf():
            return "{.items = NULL}"
        case Ref():
            return "{.tr_handle = 0}"
    return "NULL"


class Statics:
    """Definitions that other data points at. A template takes them just before it writes that data."""

    def __init__(self) -> None:
        self._pending: list[str] = []
        self._uses: dict[str, int] = {}

    def new_name(self, stem: str) -> str:
        """The stem, numbered if it is taken."""
        name = stem
        while name in self._uses:
            self._uses[stem] += 1
            name = f"{stem}_{self._uses[stem]}"
        self._uses[name] = 1
        return name

    def add(self, definition: str) -> None:
        self._pending.append(f"static {definition};\n")

    def take(self) -> str:
        taken, self._pending = "".join(self._pending), []
        return taken

    def define(self, declaration: str, initializer: str) -> str:
        """A constant, after whatever its initializer points at."""
        return f"{self.take()}{declaration} = {initializer};"


class Initializers:
    def __init__(self, schema: Schema, statics: Statics) -> None:
        self.statics = statics
        self._channels = {channel: bit for bit, channel in enumerate(schema.own.channels.values())}
        # Subclasses and array items share their values, and so can share the text. The model keeps each id alive.
        self._known: dict[tuple[int, Type | Variant], str] = {}
        # Most objects leave a field as the last one had it.
        self._latest: dict[Field, tuple[Value, str]] = {}
        self._untouched: dict[tuple[Class, int], str] = {}
        # Every actor and component has a transform, and few change it.
        self.identity = self._composite(TRANSFORM, TRANSFORM.defaults)
        self._known[id(TRANSFORM.defaults), TRANSFORM] = "TR_IDENTITY_"

    def of(self, kind: Type | Variant, value: Value) -> str:
        """An initializer, or "" for all zeros, which can be left out."""
        if not value and (type(value) is not float or floats.is_blank(value)):
            return '""' if kind is TEXT else ""
        if type(kind) is Primitive:
            return self._primitive(kind, value)
        key = (id(value), kind)
        written = self._known.get(key)
        if written is None:
            written = self._known[key] = self._composite(kind, value)
        return written

    def whole(self, kind: Type, value: Value) -> str:
        """An initializer that is never empty."""
        return self.of(kind, value) or _zero(kind)

    def members(self, fields: Iterable[Field], values: dict[Field, Value], owner: Class | None = None) -> list[str]:
        """A designated initializer for each field that is not all zeros."""
        # A class that hides a field spells it in its own way.
        latest = {} if owner and owner.hides_fields else self._latest
        parts = []
        for field in fields:
            value = values[field]
            if value is None or value is False:
                continue
            known = latest.get(field)
            if known is None or known[0] is not value:
                kind = field.type
                if owner and type(kind) is Class:
                    written = self._component(kind, value, owner.components.index(field) + 1)
                else:
                    written = self.of(kind, value)
                known = latest[field] = value, written and f".{cnames.member(field, owner)} = {written}"
            if known[1]:
                parts.append(known[1])
        return parts

    def record(self, record: Record) -> str:
        return text.block(self.members(record.fields.values(), record.defaults))

    def options(self, mode: Class, values: dict[Field, Value]) -> str:
        return text.block(self.members(mode.options.values(), values))

    def union(self, union: Union, value: Value = None) -> str:
        """The variants that are not in use hold their defaults."""
        active = value.variant if value else next(iter(union.variants.values()))
        parts = [f".kind = {cnames.enumerator(union, active)}"]
        for variant in union.variants.values():
            if written := self.of(variant, value.values if value and variant is active else variant.defaults):
                parts.append(f".{variant.name} = {written}")
        return text.braces(parts)

    def object(self, cls: Class, values: dict[Field, Value], order: int = 0) -> str:
        """A whole object; with an order, a component inside its actor."""
        parts = [f".tr_class = &tr_class_{cnames.type_name(cls)}"]
        if order:
            parts.append(f".tr_order = {order}")
        parts += self.members(cls.all_fields, values, cls)
        if cls.options and (options := self.members(cls.options.values(), values)):
            parts.append(f".options = {text.braces(options)}")
        return text.block(parts)

    def _component(self, cls: Class, values: dict[Field, Value], order: int) -> str:
        if values is not cls.defaults:
            return self.object(cls, values, order)
        if (cls, order) not in self._untouched:
            self._untouched[cls, order] = self.object(cls, values, order)
        return self._untouched[cls, order]

    def _composite(self, kind: Type | Variant, value: Value) -> str:
        match kind:
            case Enum():
                return cnames.enumerator(kind, value)
            case Record():
                parts = self.members(kind.fields.values(), value)
                return text.braces(parts) if parts else ""
            case Union():
                return self.union(kind, value)
            case ClassOf():
                return f"&tr_class_{cnames.type_name(value)}"
            case Ref():
                return f"{{TR_LEVEL_REF_({value.row}, {value.component})}}"
            case ArrayOf(element):
                if all(each is value[0] for each in value) and not self.of(element, value[0]):
                    return ""
                return text.braces(self.whole(element, each) for each in value)
            case ListOf(element):
                items = text.braces(self.whole(element, each) for each in value)
                name = self.statics.new_name(f"tr_items_{word_for(element)}")
                self.statics.add(f"{cnames.declare(element, f'{name}[]', const=True)} = {items}")
                return f"{{.items = ({cnames.declare(element, '*')}){name}, .count = {len(value)}}}"
        raise TypeError(f"a {kind} has no value")

    def _primitive(self, kind: Primitive, value: Value) -> str:
        match kind.family:
            case "vector" | "quat":
                is_blank = not any(value) and all(map(floats.is_blank, value))
                return "" if is_blank else f"{{{{{', '.join(map(text.single, value))}}}}}"
            case "float":
                return text.single(value)
            case "integer":
                return text.integer(value)
            case "bool":
                return "true"
            case "double":
                return repr(value)
            case "color":
                return f"{{{', '.join(map(text.single, value))}}}"
            case "string" if kind is TEXT:
                return text.string(value)
            case "string":
                return f"{{.tr_text = {text.string(value)}, .tr_length = {len(value.encode())}}}"
            case "responses":
                return text.braces(f".{each} = {self._mask(value, each):#x}u" for each in ("overlap", "block"))
        return cnames.constant("asset" if kind.family == "asset" else kind.name, value)

    def _mask(self, responses: Value, answer: str) -> int:
        # The framework's own defaults can only name its own default channel, which is bit 0.
        return sum(1 << self._channels.get(channel, 0) for channel, each in responses.items() if each == answer)
