"""Types, fields, methods and classes.

Declarations refer to each other in cycles, so the checker fills their collections after it has made them all.
Nothing changes once it returns. They compare by identity: a game's `Light` is not the framework's.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from ..diagnostics import Place

# What a value is depends on its type:
#   bool, integers, floats, string     bool, int, float, str
#   vectors, quat, color               tuple of floats
#   enum                               the Named value
#   tag, channel, action, ..., class   the declaration, or None
#   ref                                None, or a LevelRef in a level
#   list, array                        tuple of values
#   transform, struct, component       dict from Field to value
#   union                              UnionValue
#   responses                          dict from channel to "ignore", "overlap" or "block"
#   timer, pointer, C type             None
Value: TypeAlias = Any


@dataclass(frozen=True, eq=False, repr=False)
class Named:
    """Anything that a schema declares. Tags, channels and enum values are no more than this."""

    name: str
    place: Place
    doc: str
    was: tuple[str, ...]

    @cached_property
    def builtin(self) -> bool:
        return self.place.source.builtin

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


@dataclass(frozen=True, eq=False)
class Primitive:
    """A type that the language has a word for. `family` groups those that are read and written alike."""

    name: str
    family: str
    limits: tuple[int, int] = (0, 0)
    length: int = 0


@dataclass(frozen=True)
class Ref:
    target: "Class"


@dataclass(frozen=True)
class ClassOf:
    bound: "Class"


@dataclass(frozen=True)
class Pointer:
    target: "Class"


@dataclass(frozen=True)
class ListOf:
    element: "Type"


@dataclass(frozen=True)
class ArrayOf:
    element: "Type"
    count: int


@dataclass(frozen=True)
class CType:
    text: str
    include: str = ""  # with its quotes or angle brackets


@dataclass(frozen=True, eq=False, repr=False)
class Field(Named):
    """A field, option or parameter; or a schema component, whose type is its class."""

    type: "Type"
    transient: bool = False
    private: bool = False
    readonly: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Record(Named):
    """Something with fields."""

    fields: dict[str, Field] = field(default_factory=dict, kw_only=True)
    defaults: dict[Field, Value] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True, eq=False, repr=False)
class Struct(Record):
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Event(Record):
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Variant(Record):
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Enum(Named):
    prefix: str
    values: dict[str, Named]


@dataclass(frozen=True, eq=False, repr=False)
class Union(Named):
    variants: dict[str, Variant] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class Method(Named):
    owner: "Class"
    params: tuple[Field, ...]
    returns: "Type | None"
    timer: bool
    abstract: bool
    empty: bool
    chained: bool


@dataclass(frozen=True, eq=False, repr=False)
class Class(Record):
    """`fields` holds the fields and components that a name reaches here, inherited ones included.

    `defaults` holds a value for every field, component and option, even one that a game's name hides.
    """

    parent: "Class | None"
    abstract: bool
    is_root: bool
    own_fields: list[Field] = field(default_factory=list)  # fields, then components
    options: dict[str, Field] = field(default_factory=dict)  # inherited, then own
    tags: list[Named] = field(default_factory=list)  # inherited and own, by name
    own_methods: list[Method] = field(default_factory=list)
    methods: dict[str, Method] = field(default_factory=dict)  # what a name reaches here
    overrides: dict[Method, Place] = field(default_factory=dict)
    implementers: "dict[Method, Class | None]" = field(default_factory=dict)  # whose _impl each method runs
    listens: dict[Event, Place] = field(default_factory=dict)
    listeners: "dict[Event, Class]" = field(default_factory=dict)  # whose handler each event runs
    reserved: set[str] = field(default_factory=set)  # inherited members that do not yield to a game's

    def ancestry(self) -> Iterator["Class"]:
        """This class, then each ancestor."""
        return reversed(self.lineage)

    @cached_property
    def lineage(self) -> list["Class"]:
        """Each ancestor from the base down, then this class."""
        return [*self.parent.lineage, self] if self.parent else [self]

    @cached_property
    def root(self) -> "Class":
        return next(each for each in self.ancestry() if each.is_root or not each.parent)

    @cached_property
    def all_fields(self) -> list[Field]:
        """Every field and component in storage order, hidden ones included."""
        return (self.parent.all_fields if self.parent else []) + self.own_fields

    @cached_property
    def components(self) -> list[Field]:
        """In attachment order."""
        return [member for member in self.all_fields if isinstance(member.type, Class)]

    @property
    def own_options(self) -> list[Field]:
        return list(self.options.values())[len(self.parent.options) if self.parent else 0 :]

    def is_a(self, other: "Class") -> bool:
        return other in self.lineage

    def extends_builtin(self, name: str) -> bool:
        return name in self._builtin_ancestors

    @cached_property
    def _builtin_ancestors(self) -> set[str]:
        return {each.name for each in self.lineage if each.builtin}


Type: TypeAlias = Primitive | Enum | Struct | Union | Class | Ref | ClassOf | Pointer | ListOf | ArrayOf | CType


class UnionValue(NamedTuple):
    variant: Variant
    values: dict[Field, Value]


class LevelRef(NamedTuple):
    """An actor of the same level by its row, or one of its components by attachment order from 1."""

    row: int
    component: int
