"""Values as C initializers for static data."""

from collections.abc import Iterable, Iterator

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
from ..model.types import TEXT, plain_fields
from . import calls, text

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
        self._count = 0

    def new_name(self, stem: str) -> str:
        self._count += 1
        return f"{stem}_{self._count}"

    def add(self, definition: str) -> None:
        self._pending.append(f"static {definition};\n")

    def take(self) -> str:
        taken, self._pending = "".join(self._pending), []
        return taken


class Initializers:
    def __init__(self, schema: Schema, statics: Statics) -> None:
        self.statics = statics
        self._channels = {channel: bit for bit, channel in enumerate(schema.own.channels.values())}
        # Subclasses and array items share their values, and so can share the text. The model keeps each id alive.
        self._known: dict[tuple[int, Type | Variant], str] = {}
        # Most objects leave a field as the last one had it.
        self._latest: dict[Field, tuple[Value, str]] = {}

    def of(self, kind: Type | Variant, value: Value) -> str:
        """An initializer, or "" for all zeros, which can be left out."""
        if floats.is_blank(value) if isinstance(value, float) else not value:
            return '""' if kind is TEXT else ""
        if isinstance(kind, Primitive):
            return self._primitive(kind, value)
        key = (id(value), kind)
        if key not in self._known:
            self._known[key] = self._composite(kind, value)
        return self._known[key]

    def whole(self, kind: Type, value: Value) -> str:
        """An initializer that is never empty."""
        return self.of(kind, value) or _zero(kind)

    def members(self, fields: Iterable[Field], values: dict[Field, Value], owner: Class | None = None) -> Iterator[str]:
        for field in fields:
            if written := self.of(field.type, values[field]):
                yield f".{cnames.member(field, owner)} = {written}"

    def record(self, record: Record) -> str:
        return text.block(self.members(record.fields.values(), record.defaults))

    def open_arguments(self, mode: Class) -> str:
        fields = calls.open_arguments(mode)
        values = [mode.defaults[option] for option in mode.options.values()]
        return text.block(self.members(fields, dict(zip(fields, values, strict=True))))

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
        parts = [f".tr_class = &tr_class_{cnames.type_name(cls)}", *([f".tr_order = {order}"] if order else [])]
        components = 0
        for field in cls.all_fields:
            value = values[field]
            if type(field.type) is Class:
                components += 1
                written = self.object(field.type, value, components)
            else:
                latest = self._latest.get(field)
                if latest is None or latest[0] is not value:
                    latest = self._latest[field] = (value, self.of(field.type, value))
                written = latest[1]
            if written:
                parts.append(f".{cnames.member(field, cls)} = {written}")
        if options := list(self.members(cls.options.values(), values)):
            parts.append(f".options = {text.braces(options)}")
        return text.block(parts)

    def _composite(self, kind: Type | Variant, value: Value) -> str:
        match kind:
            case Enum():
                return cnames.enumerator(kind, value)
            case Record():
                parts = list(self.members(kind.fields.values(), value))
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
                name = self.statics.new_name("tr_items")
                self.statics.add(f"{cnames.declare(element, f'{name}[]', const=True)} = {items}")
                return f"{{.items = ({cnames.declare(element, '*')}){name}, .count = {len(value)}}}"
        raise TypeError(f"a {kind} has no value")

    def _primitive(self, kind: Primitive, value: Value) -> str:
        match kind.family:
            case "vector" | "quat":
                return "" if all(map(floats.is_blank, value)) else f"{{{{{', '.join(map(text.single, value))}}}}}"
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
