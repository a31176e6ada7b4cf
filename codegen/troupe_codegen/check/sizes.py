"""Counts the values that the generated C will hold. Arrays, structs and inheritance multiply what a schema writes."""

from collections.abc import Iterable

from ..diagnostics import Diagnostics, Place
from ..model.declarations import ArrayOf, Class, Field, Primitive, Record, Type, Union
from ..model.types import TRANSFORM

MAX_VALUES = 1 << 22
MAX_GAME_VALUES = 1 << 24
# In an event or a mode's options, each of whose values is spelt out wherever a call names them.
MAX_ARGUMENT_VALUES = 4096

_HINT = "use a list, and fill it in C"


class Sizes:
    def __init__(self, diagnostics: Diagnostics) -> None:
        self._diagnostics = diagnostics
        self._known: dict[Type | Record, int] = {TRANSFORM: 10}
        self._inherited: dict[Class, int] = {}
        self._total = 0
        self.exceeded = False

    def of(self, kind: Type) -> int:
        if isinstance(kind, ArrayOf):
            return kind.count * self.of(kind.element)
        if isinstance(kind, Primitive):
            return 4 if kind.family in ("quat", "color") else kind.length or 1
        return self._known.get(kind, 1)

    def measure(self, owner: Record | Union, fields: Iterable[Field], limit: int = MAX_VALUES, size: int = 0) -> None:
        """Call it for a type before any that holds it. `size` is what comes before `fields`."""
        for field in fields:
            size += self.of(field.type)
            if size > limit:
                self._refuse(field.place, f"{owner.name} holds more than the limit of {limit:,} values")
                return
        self._known[owner] = max(size, 1)
        self.add(owner.place, size)

    def measure_class(self, cls: Class) -> None:
        """As `measure`, but counts what a parent holds once for all its subclasses."""
        parent = cls.parent
        if parent and parent not in self._inherited:
            self._inherited[parent] = sum(self.of(field.type) for field in parent.all_fields)
        if parent and self._inherited[parent] <= MAX_VALUES:
            self.measure(cls, cls.own_fields, size=self._inherited[parent])
        else:
            self.measure(cls, cls.all_fields)

    def add(self, place: Place, count: int) -> None:
        self._total += count
        if self._total > MAX_GAME_VALUES and not self.exceeded:
            self._refuse(place, f"the game's defaults and levels pass the limit of {MAX_GAME_VALUES:,} values here")

    def _refuse(self, place: Place, message: str) -> None:
        self.exceeded = True
        self._diagnostics.error(place, message, _HINT)
