"""What `troupe describe` prints."""

import os
from collections.abc import Iterable, Iterator

from ..model import cnames
from ..model.declarations import Class, Enum, Event, Field, Method, Named, Record, Struct, Union, Value
from ..model.types import spell
from .notation import one_line, public, signature, written

Row = tuple[str, ...]
# A value as each declaration in turn left it, from the first that had it.
History = list[tuple[Named, Value]]

_WIDEST_COLUMN = 50


def describe(declared: Enum | Struct | Union | Class | Event) -> str:
    word = type(declared).__name__.lower()
    lines = [f"{word} {declared.name} ({_place(declared)}), {cnames.type_name(declared)} in C"]
    if declared.doc:
        lines.append(f"  {one_line(declared.doc)}")
    if isinstance(declared, Class):
        lines += _class(declared)
    elif isinstance(declared, Enum):
        values = declared.values.values()
        lines += _table("Values", [(each.name, cnames.enumerator(declared, each), each.doc) for each in values])
    elif isinstance(declared, Union):
        for variant in declared.variants.values():
            title = f"Variant {variant.name} ({cnames.enumerator(declared, variant)})"
            lines += _table(title, _record(variant)) or ["", title]
    else:
        lines += _table("Fields", _record(declared))
    return "".join("".join(each if each.isprintable() else "?" for each in line) + "\n" for line in lines)


def _place(declared: Named) -> str:
    return "built in" if declared.builtin else f"{declared.place.source.path}:{declared.place.line + 1}"


def _origin(owner: Named, member: Named) -> str:
    return f"from {owner.name}" + ("" if member.builtin else f" ({os.path.basename(_place(member))})")


def _table(title: str, rows: Iterable[Row]) -> list[str]:
    cells = [(*row[:-1], one_line(row[-1])) for row in rows]
    if not cells:
        return []
    columns = zip(*cells, strict=True)
    widths = [max((len(each) for each in column if len(each) <= _WIDEST_COLUMN), default=0) for column in columns]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return ["", title, *(f"  {line}".rstrip() for line in lines)]


def _record(record: Record) -> Iterator[Row]:
    for field in public(record.fields):
        yield field.name, spell(field.type), written(field.type, record.defaults[field]), field.described


def _class(cls: Class) -> list[str]:
    lines = ["  abstract"] * cls.abstract + ["  fixed"] * cls.fixed
    if cls.parent:
        lines.append(f"  extends {' > '.join(each.name for each in cls.parent.ancestry())}")
    fields = [each for each in public(cls.fields) if each not in cls.components]
    for title, members in [("Fields", fields), ("Components", cls.components), ("Options", cls.options.values())]:
        lines += _table(title, [row for each in members for row in _member(cls, each)])
    tagged = [(tag, next(each for each in cls.lineage if tag in each.tags)) for tag in cls.tags]
    lines += _table("Tags", [(tag.name, f"from {owner.name}", tag.doc) for tag, owner in tagged])
    lines += _table("Methods", [_method(cls, each) for each in cls.methods.values()])
    handlers = cls.listeners.items()
    return lines + _table("Listens", [(e.name, f"from {by.name}", cnames.handler(by, e), e.doc) for e, by in handlers])


def _member(cls: Class, field: Field) -> Iterator[Row]:
    history: History = [(each, each.defaults[field]) for each in cls.lineage if field in each.defaults]
    owner = history[0][0]
    if isinstance(field.type, Class):
        history = [*((each, each.defaults) for each in field.type.lineage), *history]
    origin = _origin(owner, field)
    return _rows(field, history, "", origin)


def _rows(field: Field, history: History, indent: str, origin: str = "") -> Iterator[Row]:
    """A row for a field, then one for each field inside it."""
    kind, value = field.type, history[-1][1]
    name = indent + field.name
    spelt = spell(kind) + (", read-only" if field.readonly else ", transient" if field.transient else "")
    spelt += ", local" * field.local
    if not isinstance(kind, Record):
        changes = [owner for (_, old), (owner, new) in zip(history, history[1:], strict=False) if new != old]
        source = ", ".join(filter(None, [origin, f"set by {changes[-1].name}" if changes else ""]))
        yield name, spelt, "" if field.readonly else written(kind, value), source, "" if indent else field.described
        return
    yield name, spelt, "", origin, "" if indent else field.doc
    for part in public(kind.fields):
        if not part.readonly:
            beneath: History = [(kind, kind.defaults[part])] if isinstance(kind, Struct) else []
            above = [(owner, whole[part]) for owner, whole in history if part in whole]
            yield from _rows(part, beneath + above, indent + "  ")


def _method(cls: Class, method: Method) -> Row:
    implementer = cls.implementers[method]
    if method.chained:
        chain = [each for each in cls.lineage if each.implementers.get(method) is each]
        runs = ", then ".join(cnames.impl(each, method) for each in chain)
    else:
        runs = cnames.impl(implementer, method) if implementer else ""
    origin = _origin(method.owner, method)
    if implementer and implementer is not method.owner:
        origin += f", overridden by {implementer.name}"
    name = signature(method) + ", timer" * method.timer
    return name, origin, runs or ("abstract" if method.abstract else "does nothing"), method.doc
