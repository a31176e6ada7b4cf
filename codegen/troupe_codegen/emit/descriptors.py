"""The TrType and TrField descriptors that reflection reads."""

from collections import defaultdict
from collections.abc import Iterable

from ..model import cnames
from ..model.declarations import ArrayOf, Class, ClassOf, CType, Field, ListOf, Pointer, Primitive, Ref, Type
from ..model.schema import Declarations, Schema
from ..model.types import ASSET_KINDS, STRING, TEXT, element_of, records_of, spell
from . import text
from .initializers import Statics


def innermost(kind: Type) -> Type:
    while isinstance(kind, ListOf | ArrayOf):
        kind = kind.element
    return kind


def list_types(declarations: Declarations) -> dict[str, ListOf]:
    """The lists in use by their C names, each after the list that it holds."""
    found: dict[str, ListOf] = {}
    for kind in declarations.types():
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

    def class_owns(self, cls: Class) -> bool:
        return any(self.owns(field.type) for field in cls.defaults)

    def flags(self, kinds: Iterable[Type]) -> str:
        kinds = list(kinds)
        refers = any(isinstance(each, Ref) or each in self._referring for each in map(innermost, kinds))
        return text.flags(("TR_TYPE_OWNS", any(map(self.owns, kinds))), ("TR_TYPE_HAS_REFS", refers))

    def address(self, kind: Type) -> str:
        """A pointer to a type's descriptor. Those with no name of their own are defined on first use."""
        if kind not in self._addresses:
            if isinstance(kind, CType):
                name = "tr_type_opaque"
            elif isinstance(kind, Ref | ClassOf | Pointer | ArrayOf) or _says_more_than_c(innermost(kind)):
                definition = self._unnamed(kind)
                name = self.statics.new_name("tr_unnamed_type")
                self.statics.add(f"const TrType {name} = {definition}")
            else:
                name = f"tr_type_{cnames.c_type(kind)}"
            self._addresses[kind] = f"&{name}"
        return self._addresses[kind]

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
        head = [f".kind = TR_KIND_{word}", f'.name = {{"{spell(kind)}", NULL}}', f".size = sizeof({size})"]
        return text.block([*head, f".flags = {self.flags([kind])}", *parts])

    def fields(self, c_type: str, fields: Iterable[Field], owner: Class | None = None) -> list[str]:
        """A TrField for each."""
        return [
            f"{{{text.name(field)}, {self.address(element_of(field.type) if _is_opaque(field) else field.type)}, "
            f"offsetof({c_type}, {cnames.member(field, owner)}), {_field_flags(field)}}}"
            for field in fields
        ]


def _says_more_than_c(kind: Type) -> bool:
    """C has one type for all classes and one for all assets, but a load must tell them apart."""
    return isinstance(kind, ClassOf) or (isinstance(kind, Primitive) and kind.name in ASSET_KINDS)


def _is_opaque(field: Field) -> bool:
    return isinstance(element_of(field.type), CType)


def _field_flags(field: Field) -> str:
    return text.flags(
        ("TR_FIELD_TRANSIENT", field.transient),
        ("TR_FIELD_PRIVATE", field.private),
        ("TR_FIELD_READONLY", field.readonly),
    )
