"""The manual's reference and the headers' comments are made from the framework's docs, so none may be missing."""

from collections.abc import Iterator

from ..diagnostics import Diagnostics
from ..model.declarations import Class, Enum, Named, Record, Union
from ..model.schema import Declarations


def check_docs(framework: Declarations, diagnostics: Diagnostics) -> None:
    types: dict[str, Named] = {**framework.enums, **framework.compounds, **framework.classes, **framework.events}
    for name, declared in types.items():
        for path, each in _with_members(name, declared):
            if not each.doc.strip():
                hint = "say what it means with 'doc'; an enum's value is written { name: NAME, doc: TEXT }"
                diagnostics.error(each.place, f"the built-in {path} has no doc", hint)


def _with_members(path: str, declared: Named) -> Iterator[tuple[str, Named]]:
    yield path, declared
    for member in _members(declared):
        yield from _with_members(f"{path}.{member.name}", member)


def _members(declared: Named) -> list[Named]:
    match declared:
        case Class():
            return [*declared.own_fields, *declared.own_options, *declared.own_methods]
        case Record():
            return [*declared.fields.values()]
        case Union():
            return [*declared.variants.values()]
        case Enum():
            return [*declared.values.values()]
    return []
