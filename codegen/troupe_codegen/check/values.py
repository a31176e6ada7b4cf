"""Values, read by the type expected and merged over the defaults beneath them."""

from collections.abc import Callable

from ..diagnostics import Place, quoted
from ..model.declarations import (
    ArrayOf,
    Class,
    ClassOf,
    Enum,
    Field,
    ListOf,
    Measure,
    Primitive,
    Record,
    Ref,
    Type,
    Union,
    UnionValue,
    Value,
    Variant,
)
from ..model.schema import Patch
from ..model.types import RESPONSES, spell
from ..syntax import Invalid, Mapping, Node, Scalar, Sequence
from .fields import WrittenDefaults
from .scalars import IDENTITY, read_colour, read_integer, read_number, read_rotation, read_vector
from .scope import Scope

MAX_VALUE_DEPTH = 128
NO_KEYS: frozenset[str] = frozenset()

_NOTHING = ("none", "null", "~", "")
_KIND = frozenset(["kind"])
_ZEROS = {"bool": False, "integer": 0, "float": 0.0, "double": 0.0, "string": "", "quat": IDENTITY, "color": (1.0,) * 4}

Path = tuple[Field | Variant, ...]


class Values:
    """After a mistake a reader returns anything at all: a schema with errors is never emitted."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.written: WrittenDefaults = {}
        # Set while a level is read, since only its actors can be referred to.
        self.resolve_ref: Callable[[Scalar, Class], Value] | None = None
        # By the id of the node, which an alias shares. They are checked once the game's instance is known.
        self.menu_items: dict[int, tuple[Mapping, dict[Field, Value]]] = {}
        self._unfinished: dict[Record, None] = {}
        self._depth = 0
        self._tables = scope.own.name_tables()

    def initial(self, kind: Type) -> Value:
        """The value of a field with no default."""
        match kind:
            case Primitive():
                return (0.0,) * kind.length if kind.length else _ZEROS.get(kind.family)
            case Enum():
                return next(iter(kind.values.values()), None)
            case Record():
                return self.defaults(kind)
            case Union() if kind.variants:
                first = next(iter(kind.variants.values()))
                return UnionValue(first, self.defaults(first))
            case ListOf():
                return ()
            case ArrayOf() if not self.scope.sizes.exceeded:
                return (self.initial(kind.element),) * kind.count
        return None

    def field_default(self, field: Field) -> Value:
        initial = self.initial(field.type)
        return self.read(self.written[field], field.type, initial, field.measure) if field in self.written else initial

    def defaults(self, record: Record) -> dict[Field, Value]:
        """Works out the defaults of a struct, variant or event when they are first needed."""
        if record.defaults or isinstance(record, Class):
            return record.defaults
        if record in self._unfinished:
            self.scope.error(record.place, f"the defaults of {record.name} contain a {record.name}, and never end")
            return {}
        if self._too_deep(record.place):
            return {}
        self._unfinished[record] = None
        record.defaults.update({field: self.field_default(field) for field in record.fields.values()})
        del self._unfinished[record]
        self._depth -= 1
        return record.defaults

    def _too_deep(self, place: Place) -> bool:
        """Enters one more level, unless that would pass the limit."""
        if self._depth == MAX_VALUE_DEPTH:
            self.scope.error(place, f"values and their defaults nest deeper than the limit of {MAX_VALUE_DEPTH}")
            return True
        self._depth += 1
        return False

    def read(self, node: Node, kind: Type, base: Value, measure: Measure | None) -> Value:
        if isinstance(kind, Primitive):
            return self._primitive(node, kind, base, measure)
        if isinstance(node, Invalid) or self._too_deep(node):
            return base
        value = self._composite(node, kind, base, measure)
        self._depth -= 1
        return value

    def merge(self, node: Node, record: Record, base: Value, skip: frozenset[str] = NO_KEYS) -> dict[Field, Value]:
        """`base` itself if nothing is written over it: values are shared, and never changed."""
        members = self._members(node, record, skip)
        merged: dict[Field, Value] = dict(base or {}) if members or not base else base
        for field, value in members:
            merged[field] = self.read(value, field.type, merged.get(field), field.measure)
        return merged

    def patch(
        self, node: Node, record: Record, base: Value, skip: frozenset[str], path: Path, out: list[Patch]
    ) -> None:
        """Like merge, but lists only what was written."""
        for field, value in self._members(node, record, skip):
            kind, beneath, here = field.type, base.get(field) if base else None, (*path, field)
            if isinstance(kind, Record):
                self.patch(value, kind, beneath, NO_KEYS, here, out)
            elif isinstance(kind, Union) and beneath and self._variant(value, kind, beneath) is beneath.variant:
                if isinstance(value, Mapping) and "kind" in value.keys:
                    out.append(Patch(here, kind, beneath.variant))
                self.patch(value, beneath.variant, beneath.values, _KIND, (*here, beneath.variant), out)
            else:
                self.scope.sizes.add(value, self.scope.sizes.of(kind))
                out.append(Patch(here, kind, self.read(value, kind, beneath, field.measure)))

    def _members(self, node: Node, record: Record, skip: frozenset[str]) -> list[tuple[Field, Node]]:
        if not isinstance(node, Mapping):
            self.scope.expected(node, f"a mapping of the fields of {record.name}")
            return []
        members = []
        for name, value in node.values.items():
            if name in skip:
                continue
            field = record.fields.get(name)
            if field is None or (field.private and not self.scope.in_framework):
                self._no_member(node.keys[name], record, skip)
            elif field.readonly and not self.scope.in_framework:
                self.scope.error(node.keys[name], f"'{name}' is read-only: the engine sets it")
            else:
                members.append((field, value))
        return members

    def _no_member(self, key: Scalar, record: Record, skip: frozenset[str]) -> None:
        if record in self.scope.broken:
            return
        message = f"{record.name} has no field {quoted(key.text)}"
        if isinstance(record, Class) and key.text in record.options:
            self.scope.error(key, message, f"it is an option: write options: {{ {key.text}: ... }}")
        elif isinstance(record, Class) and key.text == "type":
            self.scope.error(key, "the type of a component is fixed where it is declared")
        else:
            known = [name for name, field in record.fields.items() if not field.private and not field.readonly]
            self.scope.unknown_key(key, message, [*known, *skip])

    def _composite(self, node: Node, kind: Type, base: Value, measure: Measure | None) -> Value:
        scope = self.scope
        match kind:
            case Record():
                merged = self.merge(node, kind, base)
                if kind.name == "MenuItem" and kind.builtin and isinstance(node, Mapping):
                    self.menu_items[id(node)] = (node, merged)
                return merged
            case Enum():
                return kind.values.get(scope.choice(node, f"{kind.name} value", kind.values) or "")
            case Union():
                variant = self._variant(node, kind, base)
                if variant is None:
                    return base
                beneath = base.values if base and base.variant is variant else self.defaults(variant)
                return UnionValue(variant, self.merge(node, variant, beneath, _KIND))
            case ListOf() | ArrayOf():
                items = scope.items(node, spell(kind.element))
                if isinstance(kind, ArrayOf) and isinstance(node, Sequence) and len(items) != kind.count:
                    scope.error(node, f"this array has {kind.count} values, not {len(items)}")
                if isinstance(kind, ListOf):
                    scope.sizes.add(node, len(items) * scope.sizes.of(kind.element))
                initial = self.initial(kind.element) if items else None
                return tuple([self.read(item, kind.element, initial, measure) for item in items])
            case ClassOf():
                if isinstance(node, Scalar) and node.text in _NOTHING and node.text not in scope.types:
                    return None
                return scope.concrete_class(node, kind.bound, f"a {spell(kind)}")
            case Ref():
                return self._ref(node, kind)
        scope.error(node, f"a schema cannot give a value to a {spell(kind)}", "set it in C")
        return None

    def _variant(self, node: Node, union: Union, base: Value) -> Variant | None:
        if not isinstance(node, Mapping):
            example = node.text if isinstance(node, Scalar) and node.text in union.variants else "..."
            self.scope.expected(node, f"a mapping for a {union.name}", f"write {{ kind: {example} }}")
            return None
        if "kind" not in node.values:
            return base.variant if isinstance(base, UnionValue) else None
        return union.variants.get(self.scope.choice(node.values["kind"], f"{union.name} kind", union.variants) or "")

    def _ref(self, node: Node, kind: Ref) -> Value:
        name = self.scope.scalar(node, "the 'as' name of an actor")
        if name and self.resolve_ref:
            return self.resolve_ref(name, kind.target)
        if name and not is_nothing(name):
            self.scope.error(name, f"a {spell(kind)} can be set only in a level, to one of that level's actors")
        return None

    def _primitive(self, node: Node, kind: Primitive, base: Value, measure: Measure | None) -> Value:
        scope = self.scope
        match kind.family:
            case "vector":
                return read_vector(scope, node, kind.name, kind.length, measure)
            case "float" | "double":
                return read_number(scope, node, kind.family == "double", measure)
            case "integer":
                return read_integer(scope, node, kind.name, kind.limits)
            case "quat":
                return read_rotation(scope, node)
            case "color":
                return read_colour(scope, node)
            case "bool":
                return scope.flag(node)
            case "string":
                return scope.text(node)
            case "name":
                table = self._tables[kind.name]
                if kind.name != "channel" and isinstance(node, Scalar) and is_nothing(node):
                    return table.get(node.text)
                return scope.lookup(node, kind.name, table)
            case "asset":
                return self._asset(node, kind)
            case "responses":
                return self._responses(node, base)
            case "timer" if not isinstance(node, Invalid):
                scope.error(node, "a schema cannot give a value to a timer", "start one in C")
        return None

    def _asset(self, node: Node, kind: Primitive) -> Value:
        assets = self.scope.own.assets
        if isinstance(node, Scalar) and is_nothing(node) and node.text not in assets:
            return None
        asset = self.scope.lookup(node, "asset", assets)
        if asset and asset.kind not in (kind.name, ""):
            message = f"asset '{asset.name}' is a {asset.kind}, not a {kind.name}"
            self.scope.error(node, message, note=(asset.place, "declared here"))
        return asset

    def _responses(self, node: Node, base: Value) -> Value:
        merged = dict(base or {})
        for key, value in self.scope.entries(node, "channels to ignore, overlap or block"):
            channel = self.scope.lookup(key, "channel", self.scope.own.channels)
            merged[channel] = self.scope.choice(value, "response", RESPONSES)
        return merged


def is_nothing(node: Scalar) -> bool:
    """Whether this is a way to write no reference, no class, no tag and so on."""
    return node.text in _NOTHING
