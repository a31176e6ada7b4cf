"""The layout and the tables of classes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import TypeVar

from ..model import cnames
from ..model.declarations import ArrayOf, Class, CType, Event, Field, Method, Named
from ..model.schema import Schema
from . import text

N = TypeVar("N", bound=Named)
ComponentOffset = tuple[int, str, str]  # a component class's index and C name, and the first member that is one
_NEAR_COMPONENTS = 64  # TR_NEAR_COMPONENTS
_INDENT = " " * 12  # of a member, inside its class's union and struct
_TYPE_NAME = re.compile(r"(?:const )?(\w+)")


def by_name(declared: Iterable[N]) -> list[N]:
    return sorted(declared, key=lambda each: (each.name, each.builtin))


def members(fields: Iterable[Field], indent: str = "    ", owner: Class | None = None, documented: bool = True) -> str:
    """The lines of a struct's body."""
    return "".join(
        f"{text.doc(field.doc, indent) if documented and field.doc else ''}"
        f"{indent}{cnames.declare(field.type, cnames.member(field, owner))};\n"
        for field in fields
    )


@cache
def _inherited_members(ancestor: Class) -> str:
    return members(ancestor.own_fields, _INDENT, ancestor, documented=False)


def _type_name_in(spelling: str) -> str:
    found = _TYPE_NAME.match(spelling)
    return found[1] if found else ""


@cache
def hidden_types(cls: Class) -> list[str]:
    """The types in a class's struct that a member is named after, as in `Team: Team`.

    Clang lets a member of an anonymous struct hide a typedef from the members after it, so these go by an alias.
    """
    used = {_type_name_in(cnames.c_type(field.type)) for field in cls.all_fields}
    used.update([cnames.options_type(cls), cnames.type_name(cls.parent or cls)])
    return sorted(used.intersection(cls.fields))


def visible(cls: Class, spelling: str) -> str:
    """A C type as it must be spelt inside the struct of a class."""
    name = _type_name_in(spelling)
    return re.sub(rf"\b{name}\b", f"tr_alias_{name}", spelling, count=1) if name in hidden_types(cls) else spelling


def _aliased_members(cls: Class, ancestor: Class) -> str:
    lines = []
    for field in ancestor.own_fields:
        kind = CType(visible(cls, cnames.c_type(field.type)))
        name = cnames.member(field, cls)
        array = ArrayOf(kind, field.type.count) if isinstance(field.type, ArrayOf) else None
        lines.append(replace(field, name=name, private=False, type=array or kind))
    return members(lines, _INDENT, documented=ancestor is cls)


def vtable_owner(cls: Class | None) -> Class | None:
    """The nearest class that declares methods, whose vtable type this class uses."""
    return next((each for each in cls.ancestry() if each.own_methods), None) if cls else None


def inherited_implementer(cls: Class, method: Method) -> Class | None:
    return cls.parent.implementers[method] if cls.parent else None


def thunk(cls: Class, method: Method) -> str:
    """What a slot holds: the implementation itself where its type is the slot's."""
    return cnames.impl(cls, method) if method.owner is cls else f"tr_thunk_{cnames.call(cls, method)}"


class Classes:
    def __init__(self, schema: Schema) -> None:
        self.own = list(schema.own.classes.values())
        everything = [*(schema.framework.classes.values() if schema.framework else []), *self.own]
        self.index = {cls: index for index, cls in enumerate(everything)}
        components = [cls for cls in everything if cls.extends_builtin("Component")]
        self.component_index = {cls: index for index, cls in enumerate(components)}
        self._tick = everything[0].methods["tick"]
        # The modes whose options share one storage, under the first of them to declare any.
        self.option_families: dict[Class, list[Class]] = defaultdict(list)
        for cls in self.own:
            if cls.own_options:
                self.option_families[next(each for each in cls.lineage if each.options)].append(cls)

    def layout(self, cls: Class) -> str:
        """The fields, from the root class's down. Each starts where the one before ends, whichever class declares it."""
        hides = any(cls.fields.get(field.name) is not field for field in cls.all_fields)
        parts = []
        for each in cls.lineage:
            if hidden_types(cls):
                body = _aliased_members(cls, each)
            elif hides or each is cls:
                body = members(each.own_fields, _INDENT, cls, documented=each is cls)
            else:
                body = _inherited_members(each)
            if each in self.option_families:
                body += (
                    f"{_INDENT}union {{\n{_INDENT}    {visible(cls, cnames.options_type(cls))} options;\n"
                    f"{_INDENT}    tr_options_{cnames.type_name(each)} tr_options;\n{_INDENT}}};\n"
                )
            if body and cls.parent:
                parts.append(f"{_INDENT}// {'Its own' if each is cls else f'From {cnames.type_name(each)}'}\n")
            parts.append(body)
        return "".join(parts)

    def offset_assertions(self, cls: Class) -> str:
        """The inherited members are declared as the parent's are, so if the last is in place then all are."""
        parent = cls.parent
        if parent is None:
            return ""
        last = parent.all_fields[-1]
        pairs = [(cnames.member(last, cls), cnames.member(last, parent))]
        if parent.options:
            pairs.append(("options", "options"))
        return "".join([f"TR_INHERITED_({cnames.type_name(cls)}, {here}, {there});\n" for here, there in pairs])

    def slots(self, cls: Class) -> Iterator[str]:
        """The designated initializers of a class's vtable."""
        tables = [each for each in cls.ancestry() if each.own_methods]
        for depth, owner in reversed(list(enumerate(tables))):
            for method in by_name(owner.own_methods):
                if implementer := cls.implementers[method]:
                    yield f"{'.tr_parent' * depth}.{method.name} = {thunk(implementer, method)}"

    def vtable_root(self, cls: Class) -> str:
        return ".tr_parent" * (sum(1 for each in cls.ancestry() if each.own_methods) - 1)

    def borrowed_overrides(self) -> list[tuple[Class, Method]]:
        """The framework's overrides that a game's classes inherit. Its thunks are static, so the game needs its own."""
        found = {
            (implementer, method)
            for cls in self._children_of_framework()
            for method, implementer in cls.implementers.items()
            if implementer and implementer.builtin and method.owner is not implementer
        }
        return sorted(found, key=lambda pair: cnames.call(*pair))

    def borrowed_handlers(self) -> list[tuple[Class, Event]]:
        classes = self._children_of_framework()
        found = {(owner, event) for cls in classes for event, owner in cls.listeners.items() if owner.builtin}
        return sorted(found, key=lambda pair: cnames.handler(*pair))

    def _children_of_framework(self) -> list[Class]:
        return [cls for cls in self.own if not cls.builtin and cls.parent and cls.parent.builtin]

    def ticks(self, cls: Class) -> list[str]:
        """The statements of an actor's tick_tree."""
        if not cls.extends_builtin("Actor"):
            return []
        own = self._tick_call(cls, "self")
        statements = [own] if own else []
        for field in cls.components:
            part = f"&self->{cnames.member(field, cls)}"
            if isinstance(field.type, Class) and (call := self._tick_call(field.type, part)):
                statements.append(
                    f"if (tr_component_enter_tick_(actor, (TrComponent *){part}, call)) {{\n        {call}\n    }}"
                )
        return statements + ["(void)call;"] * (statements == [own])

    def _tick_call(self, cls: Class, receiver: str) -> str:
        implementer = cls.implementers[self._tick]
        if implementer is None:
            return ""
        cast = "" if implementer is cls else f"({cnames.type_name(implementer)} *)"
        return f"{cnames.impl(implementer, self._tick)}({cast}{receiver}, dt);"

    def component_offsets(self, cls: Class) -> tuple[list[ComponentOffset], list[ComponentOffset]]:
        """For each component class that the actor has one of: those in the class's near table, and the rest."""
        first: dict[Class, str] = {}
        for field in cls.components:
            for each in field.type.ancestry() if isinstance(field.type, Class) else ():
                if each in self.component_index:
                    first.setdefault(each, cnames.member(field, cls))
        rows = sorted((self.component_index[each], cnames.type_name(each), member) for each, member in first.items())
        near = sum(1 for row in rows if row[0] < _NEAR_COMPONENTS)
        return rows[:near], rows[near:]
