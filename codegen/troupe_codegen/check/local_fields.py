"""Fields that belong to the player's machine."""

from collections.abc import Iterable

from ..model.declarations import ArrayOf, Class, Field, ListOf, Primitive, Record, Ref, Struct, Type
from ..model.types import records_of
from .scope import Scope


def check_local_fields(scope: Scope, classes: Iterable[Class], records: Iterable[Record]) -> None:
    for cls in classes:
        for field in cls.own_fields:
            if field.local:
                _check(scope, field, of_instance=cls.extends_builtin("GameInstance"))
    for record in records:
        for field in record.fields.values():
            if field.local:
                _check(scope, field, of_instance=False)


def _check(scope: Scope, field: Field, *, of_instance: bool) -> None:
    start = f"'{field.name}' cannot be local"
    if not of_instance:
        scope.error(field.place, start, "only a field of a class that extends GameInstance can")
    elif field.transient:
        scope.error(field.place, f"{start} and transient", "a transient field is never stored")
    elif _needs_world(field.type, set()):
        scope.error(field.place, start, "a reference, a timer or a voice means nothing outside its game")


def _needs_world(kind: Type, seen: set[int]) -> bool:
    if id(kind) in seen:
        return False
    seen.add(id(kind))
    match kind:
        case Ref() | Primitive(name="timer") | Struct(name="Voice", builtin=True):
            return True
        case ListOf(element) | ArrayOf(element):
            return _needs_world(element, seen)
    return any(_needs_world(field.type, seen) for record in records_of(kind) for field in record.fields.values())
