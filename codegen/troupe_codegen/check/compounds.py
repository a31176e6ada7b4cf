"""Enums, structs, unions and events."""

from collections.abc import Iterator

from ..model.declarations import Enum, Event, Field, Record, Struct, Type, Union, Variant
from ..model.types import TRANSFORM, element_of, records_of
from ..syntax import Mapping, Node, Scalar, Sequence
from .fields import Role, WrittenDefaults, read_field
from .reader import NAMED_KEYS, Entries, Entry
from .scope import BROKEN, Scope
from .sizes import MAX_ARGUMENT_VALUES

MAX_STRUCT_DEPTH = 32

Compound = Struct | Union


class Compounds:
    """Declares every name first, so that fields may use types from anywhere; then reads the fields."""

    def __init__(self, scope: Scope, written: WrittenDefaults) -> None:
        self.scope = scope
        self.written = written
        self.records: list[tuple[Record, list[Entry]]] = []
        self._declared: list[Compound] = []
        self._depths: dict[Type, int] = {}

    def declare_enum(self, key: Scalar, node: Node) -> None:
        scope = self.scope
        keys: Entries = {"values": node}
        if isinstance(node, Mapping):
            keys = scope.keyed(node, f"enum {key.text}", ("values", *NAMED_KEYS, *scope.framework_keys("prefix")))
            scope.require(key, node, f"enum {key.text}", "values")
        listed = keys.get("values")
        if isinstance(listed, Sequence) and not listed.items:
            scope.error(key, f"enum {key.text} needs at least one value")
        enum = Enum(*scope.named(key, keys), scope.text(keys.get("prefix")), scope.short_list([listed], "value"))
        scope.types[enum.name] = scope.own.enums[enum.name] = enum

    def declare_struct(self, key: Scalar, node: Node) -> None:
        allowed = ("fields", *NAMED_KEYS, *self.scope.framework_keys("private"))
        keys = self.scope.keyed(node, f"struct {key.text}", allowed)
        if self.scope.flag(keys.get("private")):
            self.scope.own.private.add(key.text)
        struct = self.scope.types[key.text] = Struct(*self.scope.named(key, keys))
        self._declared.append(struct)
        self.records.append((struct, self.scope.entries(keys.get("fields"), "fields")))

    def declare_event(self, key: Scalar, node: Node) -> None:
        keys = self.scope.keyed(node, f"event {key.text}", ("fields", *NAMED_KEYS))
        event = self.scope.events[key.text] = self.scope.own.events[key.text] = Event(*self.scope.named(key, keys))
        self.records.append((event, self.scope.entries(keys.get("fields"), "fields")))

    def declare_union(self, key: Scalar, node: Node) -> None:
        scope = self.scope
        keys, variants = self._split(node, "variants")
        union = scope.types[key.text] = Union(*scope.named(key, keys))
        self._declared.append(union)
        if not variants and isinstance(node, Mapping):
            scope.error(key, f"union {key.text} needs at least one variant")
        for name, body in variants:
            keys, fields = self._split(body, "fields ({} for none)")
            variant = union.variants[name.text] = Variant(*scope.named(name, keys, prefixed=not fields))
            self.records.append((variant, fields))
            for member in [name, *(each for each, _ in fields)]:
                if member.text == "kind":
                    scope.error(member, "'kind' cannot name a member of a union", "it says which variant a value is")
        scope.check_old_names(union.variants.values())

    def _split(self, node: Node, what: str) -> tuple[Entries, list[Entry]]:
        """A union or a variant lists its members beside its own `doc` and `was`, which their shapes tell apart."""
        keys: Entries = {}
        members: list[Entry] = []
        for key, value in self.scope.entries(node, what):
            if (key.text, type(value)) in (("doc", Scalar), ("was", Sequence)):
                keys[key.text] = value
            else:
                members.append((key, value))
        return keys, members

    def read_fields(self) -> None:
        for record, entries in self.records:
            role: Role = "event field" if isinstance(record, Event) else "field"
            for key, node in entries:
                record.fields[key.text] = read_field(self.scope, key, node, role, self.written)
            self.scope.check_old_names(record.fields.values())
        for compound in sorted(self._declared, key=lambda each: each.name):
            self._place(compound, [])
        for event in self.scope.own.events.values():
            self.scope.sizes.measure(event, event.fields.values(), MAX_ARGUMENT_VALUES)

    def _place(self, compound: Compound, holders: list[Compound]) -> None:
        """Puts a type into the schema after those that it holds by value."""
        if compound is TRANSFORM or compound in self._depths or compound.builtin != self.scope.in_framework:
            return
        holders = [*holders, compound]
        depth = 1
        for record, field, held in _held(compound):
            if held in holders:
                circle = " holds ".join(each.name for each in [*holders[holders.index(held) :], held])
                self._cut(record, field, f"{held.name} contains itself: {circle}", f"use list<{held.name}>")
                continue
            if len(holders) < MAX_STRUCT_DEPTH:
                self._place(held, holders)
            if len(holders) + self._depths.get(held, 1) > MAX_STRUCT_DEPTH:
                self._cut(record, field, f"structs nest deeper than the limit of {MAX_STRUCT_DEPTH}")
            else:
                depth = max(depth, 1 + self._depths.get(held, 1))
        self._depths[compound] = depth
        self.scope.sizes.measure(compound, [each for record in records_of(compound) for each in record.fields.values()])
        self.scope.own.compounds[compound.name] = compound

    def _cut(self, record: Record, field: Field, message: str, hint: str = "") -> None:
        self.scope.error(field.place, message, hint)
        record.fields[field.name] = Field(field.name, field.place, field.doc, field.was, BROKEN)


def _held(compound: Compound) -> Iterator[tuple[Record, Field, Compound]]:
    for record in records_of(compound):
        for field in list(record.fields.values()):
            if isinstance(held := element_of(field.type), Struct | Union):
                yield record, field, held
