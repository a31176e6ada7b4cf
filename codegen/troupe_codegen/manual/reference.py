"""docs/classes.md: the built-in declarations, in Markdown."""

from collections.abc import Iterable, Iterator

from ..model import cnames
from ..model.declarations import Class, ClassOf, Enum, Field, Named, Pointer, Record, Ref, Type, Union
from ..model.schema import Declarations
from ..model.types import TRANSFORM, innermost, spell
from .notation import one_line, public, signature, written

_INTRODUCTION = """\
<!-- Generated from schema/ by ./dev regen. Do not edit. -->
# Built-in classes

What every game starts with, as [schema/](../schema) declares it. [The schema language](schema.md) says how to extend a
class and write a value. Each class lists only what it adds; `troupe describe CLASS` ([tools](tools.md)) shows all that
one has. A default of `{}` is the defaults of the field's type.
"""


def reference(framework: Declarations) -> str:
    classes = list(_family_tree(list(framework.classes.values()), None))
    tree = "\n".join(f"{'  ' * (len(cls.lineage) - 1)}- {_link(cls)}" for cls in classes)
    blocks = [_INTRODUCTION.rstrip(), "## Classes", tree, *(block for cls in classes for block in _class(cls))]
    compounds = framework.public_compounds().values()
    sections: dict[str, Iterable[Record | Union | Enum]] = {
        "Structs": [each for each in compounds if not isinstance(each, Union)],
        "Unions": [each for each in compounds if isinstance(each, Union)],
        "Enums": framework.enums.values(),
        "Events": framework.events.values(),
    }
    for title, declared in sections.items():
        blocks.append(f"## {title}")
        blocks += (block for each in sorted(declared, key=lambda each: each.name) for block in _data(each))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _family_tree(classes: list[Class], parent: Class | None) -> Iterator[Class]:
    for cls in sorted((each for each in classes if each.parent is parent), key=lambda each: each.name):
        yield cls
        yield from _family_tree(classes, cls)


def _link(declared: Named, text: str = "") -> str:
    return f"[`{text or declared.name}`](#{declared.name.lower()})"


def _type(kind: Type) -> str:
    inner = innermost(kind)
    if isinstance(inner, Ref | Pointer):
        inner = inner.target
    elif isinstance(inner, ClassOf):
        inner = inner.bound
    return _link(inner, spell(kind)) if isinstance(inner, Named) and inner is not TRANSFORM else f"`{spell(kind)}`"


def _prose(doc: str) -> str:
    return one_line(doc).replace("<", "&lt;").replace("*", r"\*")


def _table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows] if rows else []
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _fields(heading: str, record: Record, fields: Iterable[Field]) -> str:
    rows = []
    for field in fields:
        default = "read-only" if field.readonly else f"`{written(field.type, record.defaults[field])}`"
        rows.append([f"`{field.name}`", _type(field.type), default, _prose(field.described)])
    return _table([heading, "Type", "Default", "Means"], rows)


def _heading(declared: Named, *facts: str) -> list[str]:
    sentences = [_prose(declared.doc), *facts, f"In C, `{cnames.type_name(declared)}`."]
    return [f"### {declared.name}", " ".join(filter(None, sentences))]


def _class(cls: Class) -> Iterator[str]:
    parent = cls.parent
    never = [f"`{name}`" for name in parent.methods if name not in cls.methods] if parent else []
    yield from _heading(
        cls,
        f"Extends {_link(parent)}." if parent else "",
        "Abstract." * cls.abstract,
        f"The engine never calls its {', '.join(never)}." if never else "",
    )
    yield _fields("Field", cls, [each for each in cls.own_fields if not each.private])
    yield _fields("Option", cls, cls.own_options)
    if parent:
        changed = [each for each in public(parent.fields) if cls.defaults[each] != parent.defaults[each]]
        yield _fields("New default for", cls, changed)
    rows = [[f"`{signature(each)}`", "Abstract. " * each.abstract + _prose(each.doc)] for each in cls.own_methods]
    yield _table(["Method", "Means"], rows)


def _data(declared: Record | Union | Enum) -> Iterator[str]:
    yield from _heading(declared)
    if isinstance(declared, Enum):
        values = declared.values.values()
        rows = [[f"`{each.name}`", f"`{cnames.enumerator(declared, each)}`", _prose(each.doc)] for each in values]
        yield _table(["Value", "In C", "Means"], rows)
    elif isinstance(declared, Union):
        for variant in declared.variants.values():
            yield f"`kind: {variant.name}` is `{cnames.enumerator(declared, variant)}`. {_prose(variant.doc)}".rstrip()
            yield _fields("Field", variant, public(variant.fields))
    else:
        yield _fields("Field", declared, public(declared.fields))
