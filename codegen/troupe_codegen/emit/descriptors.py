"""The TrType and TrField descriptors that reflection reads."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from ..model import cnames
from ..model.declarations import ArrayOf, Class, ClassOf, CType, Field, ListOf, Pointer, Primitive, Ref, Type
from ..model.schema import Schema
from ..model.types import ASSET_KINDS, STRING, TEXT, element_of, innermost, records_of, spell, word_for
from . import text
from .initializers import Statics


def list_types(types: Iterable[Type]) -> dict[str, ListOf]:
    """The lists in use by their C names, each after the list that it holds."""
    found: dict[str, ListOf] = {}
    for kind in types:
        kind = element_of(kind)
        while isinstance(kind, ListOf):
            found[cnames.c_type(kind)] = kind
            kind = kind.element
    return {name: found[name] for name in sorted(found, key=lambda name: (name.count("TrList_"), name))}


class Descriptors:
    def __init__(self, schema: Schema, statics: Statics) -> None:
        self.statics = statics
        self._object = (schema.framework or schema.own).classes["Object"]
        self._addresses: dict[Type, str] = {TEXT: "&tr_type_text"}
        self._owning: set[Type] = {STRING}
        self._referring: set[Type] = set()
        self._class_owns: dict[Class | None, bool] = {None: False}
        self._find_flags(
            [*(schema.framework.compounds.values() if schema.framework else []), *schema.own.compounds.values()]
        )

    def _find_flags(self, compounds: list[Type]) -> None:
        holders: dict[Type, list[Type]] = defaultdict(list)
        found: list[Type] = []
        for compound in compounds:
            for field in (field for record in records_of(compound) for field in record.fields.values()):
                if self.owns(field.type):
                    self._owning.add(compound)
                held = innermost(field.type)
                (found if isinstance(held, Ref) else holders[held]).append(compound)
        # Through lists, types may hold each other in a circle, so references are spread outward from where they are.
        while found:
            compound = found.pop()
            self._referring.add(compound)
            found += holders.pop(compound, [])

    def owns(self, kind: Type) -> bool:
        kind = element_of(kind)
        return isinstance(kind, ListOf) or kind in self._owning

    def class_owns(self, cls: Class | None) -> bool:
        if cls and cls not in self._class_owns:
            own = [field.type for field in cls.own_fields + cls.own_options if type(field.type) is not Class]
            self._class_owns[cls] = self.class_owns(cls.parent) or any(map(self.owns, own))
        return self._class_owns[cls]

    def flags(self, kinds: Iterable[Type]) -> str:
        kinds = list(kinds)
        refers = any(isinstance(each, Ref) or each in self._referring for each in map(innermost, kinds))
        return text.flags(("TR_TYPE_OWNS", any(map(self.owns, kinds))), ("TR_TYPE_HAS_REFS", refers))

    def address(self, kind: Type) -> str:
        """A pointer to a type's descriptor. Those with no name of their own are defined on first use."""
        address = self._addresses.get(kind)
        if address is None:
            if isinstance(element_of(kind), CType):
                name = "tr_type_opaque"
            elif isinstance(kind, Ref | ClassOf | Pointer | ArrayOf) or _says_more_than_c(innermost(kind)):
                definition = self._unnamed(kind)
                name = self.statics.new_name(f"tr_typeof_{word_for(kind)}")
                self.statics.add(f"const TrType {name} = {definition}")
            else:
                name = f"tr_type_{cnames.c_type(kind)}"
            address = self._addresses[kind] = f"&{name}"
        return address

    def shared_list(self, kind: ListOf) -> str:
        """The descriptor of a C list type, which stands for every schema type that C spells in that way."""
        return self._unnamed(self._erased(kind))

    def _erased(self, kind: Type) -> Type:
        match kind:
            case ListOf(element):
                return ListOf(self._erased(element))
            case ClassOf():
                return ClassOf(self._object)
            case Primitive(family="asset"):
                return Primitive("asset", "asset")
            case Primitive(name="int32"):
                return Primitive("int", "integer")
        return kind

    def _unnamed(self, kind: Type) -> str:
        if isinstance(kind, Ref | ClassOf | Pointer):
            word = {Ref: "REF", ClassOf: "CLASS", Pointer: "OBJECT"}[type(kind)]
            target = kind.bound if isinstance(kind, ClassOf) else kind.target
            parts = [f".target = &tr_class_{cnames.type_name(target)}"]
        elif isinstance(kind, Primitive):
            word, parts = "ASSET", []
        else:
            assert isinstance(kind, ListOf | ArrayOf)
            word = "ARRAY" if isinstance(kind, ArrayOf) else "LIST"
            parts = [f".element = {self.address(kind.element)}"]
            parts += [f".count = {kind.count}"] if isinstance(kind, ArrayOf) else []
        size = cnames.declare(kind, "").rstrip()
        head = [f".kind = TR_KIND_{word}", f'.name = {{.text = "{spell(kind)}"}}', f".size = sizeof({size})"]
        if flags := self.flags([kind]):
            head.append(f".flags = {flags}")
        return text.block(head + parts)

    def fields(self, c_type: str, fields: Iterable[Field], owner: Class | None = None) -> list[str]:
        """A TrField for each that is not a component."""
        return [
            f"{{.name = {text.name(field)}, .type = {self.address(field.type)}, "
            f".offset = offsetof({c_type}, {cnames.member(field, owner)})"
            f"{_field_flags(field.transient, field.private, field.readonly, field.local)}}}"
            for field in fields
            if type(field.type) is not Class
        ]


def _says_more_than_c(kind: Type) -> bool:
    """C has one type for all classes and one for all assets, but a load must tell them apart."""
    return isinstance(kind, ClassOf) or (isinstance(kind, Primitive) and kind.name in ASSET_KINDS)


@cache
def _field_flags(transient: bool, private: bool, readonly: bool, local: bool) -> str:
    flags = text.flags(
        ("TR_FIELD_TRANSIENT", transient),
        ("TR_FIELD_PRIVATE", private),
        ("TR_FIELD_READONLY", readonly),
        ("TR_FIELD_LOCAL", local),
    )
    return flags and f", .flags = {flags}"
