"""Types, fields, methods and classes.

Declarations refer to each other in cycles, so the checker fills their collections after it has made them all.
Nothing changes once it returns. They compare by identity: a game's `Light` is not the framework's.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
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


@dataclass(eq=False, repr=False)
class Named:
    """Anything that a schema declares. Tags, channels and enum values are no more than this."""

    name: str
    place: Place
    doc: str
    was: tuple[str, ...]

    @property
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


@dataclass(frozen=True)
class Measure:
    """What the numbers of a built-in field mean."""

    unit: str = ""  # "radians", "degrees" or neither
    least: float = -math.inf
    most: float = math.inf

    @property
    def span(self) -> str:
        """The range in words, or nothing if there is none."""
        if self.most == math.inf:
            return "" if self.least == -math.inf else f"{self.least:g} or more"
        if self.unit == "radians":
            return f"{math.degrees(self.least):g} to {math.degrees(self.most):g} deg, which is {self.most:.4g} radians"
        return f"{self.least:g} to {self.most:g} {self.unit}".rstrip()

    @property
    def highest(self) -> float:
        """People round pi, and up as well as down: 1.6 is a right angle."""
        return math.ceil(self.most * 10) / 10 if self.unit == "radians" and self.most < math.inf else self.most


@dataclass(eq=False, repr=False)
class Field(Named):
    """A field, option or parameter; or a schema component, whose type is its class."""

    type: "Type"
    transient: bool = False
    private: bool = False
    readonly: bool = False
    local: bool = False
    measure: Measure | None = field(default=None, kw_only=True)  # None in a game, where any number may be an angle

    @property
    def described(self) -> str:
        """Its doc, and its range if it has one."""
        return f"{self.doc} Range: {self.measure.span}.".lstrip() if self.measure and self.measure.span else self.doc


@dataclass(eq=False, repr=False)
class Record(Named):
    """Something with fields."""

    fields: dict[str, Field] = field(default_factory=dict, kw_only=True)
    defaults: dict[Field, Value] = field(default_factory=dict, kw_only=True)


class Struct(Record):
    pass


class Event(Record):
    pass


class Variant(Record):
    pass


@dataclass(eq=False, repr=False)
class Enum(Named):
    prefix: str
    values: dict[str, Named]


@dataclass(eq=False, repr=False)
class Union(Named):
    variants: dict[str, Variant] = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Method(Named):
    owner: "Class"
    params: tuple[Field, ...]
    returns: "Type | None"
    timer: bool
    abstract: bool
    empty: bool
    chained: bool


@dataclass(eq=False, repr=False)
class Class(Record):
    """`fields` holds the fields and components that a name reaches here, inherited ones included.

    `defaults` holds a value for every field, component and option, even one that a game's name hides.
    """

    parent: "Class | None"
    abstract: bool
    is_root: bool
    fixed: bool = field(default=False, kw_only=True)
    own_fields: list[Field] = field(default_factory=list)  # fields, then components
    all_fields: list[Field] = field(default_factory=list)  # in storage order, inherited and hidden ones included
    components: list[Field] = field(default_factory=list)  # those of all_fields, in attachment order
    options: dict[str, Field] = field(default_factory=dict)  # inherited, then own
    tags: list[Named] = field(default_factory=list)  # inherited and own, by name
    own_methods: list[Method] = field(default_factory=list)
    methods: dict[str, Method] = field(default_factory=dict)  # what a name reaches here
    overrides: dict[Method, Place] = field(default_factory=dict)
    implementers: "dict[Method, Class | None]" = field(default_factory=dict)  # whose _impl each method runs
    listens: dict[Event, Place] = field(default_factory=dict)
    listeners: "dict[Event, Class]" = field(default_factory=dict)  # whose handler each event runs
    reserved: frozenset[str] = frozenset()  # inherited members that do not yield to a game's

    def __post_init__(self) -> None:
        parent = self.parent
        self.lineage: list[Class] = [*parent.lineage, self] if parent else [self]  # from the base down
        self.root: Class = parent.root if parent and not self.is_root else self
        inherited = parent._builtin_ancestors if parent else set()
        self._builtin_ancestors: set[str] = inherited | {self.name} if self.builtin else inherited

    def ancestry(self) -> Iterator["Class"]:
        """This class, then each ancestor."""
        return reversed(self.lineage)

    @property
    def own_options(self) -> list[Field]:
        return list(self.options.values())[len(self.parent.options) if self.parent else 0 :] if self.options else []

    @property
    def hides_fields(self) -> bool:
        """Whether a game's member has taken the name of a built-in one."""
        return len(self.fields) != len(self.all_fields)

    def is_a(self, other: "Class") -> bool:
        return other in self.lineage

    def extends_builtin(self, name: str) -> bool:
        return name in self._builtin_ancestors


Type: TypeAlias = Primitive | Enum | Struct | Union | Class | Ref | ClassOf | Pointer | ListOf | ArrayOf | CType


class UnionValue(NamedTuple):
    variant: Variant
    values: dict[Field, Value]


class LevelRef(NamedTuple):
    """An actor of the same level by its row, or one of its components by attachment order from 1."""

    row: int
    component: int
