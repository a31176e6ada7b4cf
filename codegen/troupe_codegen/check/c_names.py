"""Passes every C name that the generator will emit through one table."""

from collections.abc import Iterator

from ..diagnostics import Diagnostics, Place
from ..model import cnames, reserved
from ..model.declarations import Named, Union
from ..model.schema import Declarations, Schema
from ..model.types import records_of


def check_c_names(schema: Schema, diagnostics: Diagnostics) -> None:
    table = schema.c_names
    # One declaration gives several names; only the first trouble with it is news.
    reported: set[Place] = set()
    for name, place in cnames.file_scope_names(schema):
        other = table.get(name)
        if other is None:
            table[name] = place
            if reserved.is_free(name) or not schema.framework:
                continue
            if place not in reported and not _allowed(diagnostics, name, place, file_scope=True):
                reported.add(place)
        elif place not in reported and other not in reported:
            first, second = sorted((other, place), key=lambda each: each.order)
            message = f"this and another declaration both need the C name '{name}'"
            diagnostics.error(second, message, "rename one of them", (first, f"'{name}' also comes from here"))
            reported.add(place)
    if schema.framework:
        for member in _members(schema.own):
            if not reserved.is_free(member.name):
                _allowed(diagnostics, member.name, member.place, file_scope=False)


def _allowed(diagnostics: Diagnostics, name: str, place: Place, file_scope: bool) -> bool:
    if reason := reserved.refusal(name, file_scope):
        diagnostics.error(place, f"'{name}' cannot be a name in C: {reason}", "choose another")
    elif header := reserved.platform_clash(name, file_scope):
        diagnostics.warning(place, f"'{name}' is also a name in {header}, so one C file cannot use both")
    return reason is None


def _members(own: Declarations) -> Iterator[Named]:
    for event in own.events.values():
        yield from event.fields.values()
    for compound in own.compounds.values():
        for record in records_of(compound):
            yield from record.fields.values()
            if isinstance(compound, Union) and record.fields:
                yield record
    for cls in own.classes.values():
        yield from cls.own_fields
        yield from cls.own_options
        for method in cls.own_methods:
            yield method
            yield from method.params
