"""The layout and the tables of classes."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import TypeVar

from ..model import cnames
from ..model.declarations import ArrayOf, Class, CType, Event, Field, Method, Named, Type
from ..model.schema import Schema
from . import text

N = TypeVar("N", bound=Named)
ComponentOffset = tuple[int, str, str]  # a component class's index and C name, and the first member that is one
_NEAR_COMPONENTS = 64  # TR_NEAR_COMPONENTS
_INDENT = " " * 12  # of a member, inside its class's union and struct
_NAME_THEN_ORIGIN = attrgetter("name", "builtin")
_TYPE_NAME = re.compile(r"(?:const )?(\w+)")


def by_name(declared: Iterable[N]) -> list[N]:
    return sorted(declared, key=_NAME_THEN_ORIGIN)


def members(fields: Iterable[Field], indent: str = "    ", owner: Class | None = None, documented: bool = True) -> str:
    """The lines of a struct's body."""
    lines = ""
    for field in fields:
        if documented and field.doc:
            lines += text.doc(field.doc, indent)
        lines += f"{indent}{cnames.declare(field.type, cnames.member(field, owner))};\n"
    return lines


def option_members(mode: Class) -> str:
    """Each mode's own start past its parent's whole struct, so that assigning that struct leaves them alone."""
    lines = ""
    for each in mode.lineage:
        options = each.own_options
        if options and lines and each.parent:
            lines += f"    _Alignas({cnames.options_type(each.parent)}) _Alignas({cnames.c_type(options[0].type)})\n"
        lines += members(options)
    return lines


def _section(cls: Class | None, declarer: Class, body: str) -> str:
    return body and f"{_INDENT}// {'Its own' if declarer is cls else f'From {cnames.type_name(declarer)}'}\n{body}"


@cache
def _inherited_layout(parent: Class) -> str:
    """What the subclasses of a class start with, unless they must spell a name in their own way."""
    return "".join(_section(None, each, members(each.own_fields, _INDENT, documented=False)) for each in parent.lineage)


def _type_name_in(spelling: str) -> str:
    found = _TYPE_NAME.match(spelling)
    return found[1] if found else ""


@cache
def _type_name_of(kind: Type) -> str:
    return _type_name_in(cnames.c_type(kind))


@cache
def _inherited_type_names(parent: Class | None) -> set[str]:
    return {_type_name_of(field.type) for field in parent.all_fields} if parent else set()


@cache
def hidden_types(cls: Class) -> list[str]:
    """The types in a class's struct that a member is named after, as in `Team: Team`.

    Clang lets a member of an anonymous struct hide a typedef from the members after it, so these go by an alias.
    """
    used = [_type_name_of(field.type) for field in cls.own_fields]
    used += [cnames.options_type(cls), cnames.type_name(cls.parent or cls), *_inherited_type_names(cls.parent)]
    return sorted(cls.fields.keys() & used)


def visible(cls: Class, spelling: str) -> str:
    """A C type as it must be spelt inside the struct of a class."""
    hidden = hidden_types(cls)
    if hidden and (name := _type_name_in(spelling)) in hidden:
        return re.sub(rf"\b{name}\b", f"tr_alias_{name}", spelling, count=1)
    return spelling


def _aliased_members(cls: Class, ancestor: Class) -> str:
    lines = []
    for field in ancestor.own_fields:
        kind = CType(visible(cls, cnames.c_type(field.type)))
        name = cnames.member(field, cls)
        array = ArrayOf(kind, field.type.count) if isinstance(field.type, ArrayOf) else None
        lines.append(replace(field, name=name, private=False, type=array or kind))
    return members(lines, _INDENT, documented=ancestor is cls)


def lineage(cls: Class, prefix: str) -> list[str]:
    """The C name of each ancestor, then of the class, behind a prefix."""
    return [prefix + cnames.type_name(each) for each in cls.lineage]


def timer_methods(cls: Class) -> list[Method]:
    return by_name([each for each in cls.own_methods if each.timer])


def vtable_owner(cls: Class | None) -> Class | None:
    """The nearest class that declares methods, whose vtable type this class uses."""
    while cls and not cls.own_methods:
        cls = cls.parent
    return cls


def vtable_holder(cls: Class) -> Class:
    """A class that changes no method shares its parent's vtable, if that is in the same file."""
    while cls.parent and not (cls.own_methods or cls.overrides) and cls.parent.builtin == cls.builtin:
        cls = cls.parent
    return cls


@cache
def _slot_paths(owner: Class | None) -> list[tuple[str, Method]]:
    if owner is None:
        return []
    inherited = [(f".tr_parent{path}", method) for path, method in _slot_paths(vtable_owner(owner.parent))]
    return inherited + [(f".{method.name}", method) for method in by_name(owner.own_methods)]


def slots(cls: Class) -> list[str]:
    """The designated initializers of a class's vtable."""
    return [
        f"{path} = {thunk(implementer, method)}"
        for path, method in _slot_paths(vtable_owner(cls))
        if (implementer := cls.implementers[method])
    ]


def vtable_root(cls: Class) -> str:
    """The path from a class's vtable to Object's, with which it starts."""
    return _slot_paths(vtable_owner(cls))[0][0].rpartition(".")[0]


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
        """The fields, from the root class's down. Each starts where the last ends, whichever class declares it."""
        if cls.parent and not (cls.options or cls.hides_fields or hidden_types(cls)):
            return _inherited_layout(cls.parent) + _section(cls, cls, members(cls.own_fields, _INDENT))
        parts = []
        for each in cls.lineage:
            if hidden_types(cls):
                body = _aliased_members(cls, each)
            else:
                body = members(each.own_fields, _INDENT, cls, documented=each is cls)
            if each in self.option_families:
                body += (
                    f"{_INDENT}union {{\n{_INDENT}    {visible(cls, cnames.options_type(cls))} options;\n"
                    f"{_INDENT}    tr_options_{cnames.type_name(each)} tr_options;\n{_INDENT}}};\n"
                )
            parts.append(_section(cls, each, body) if cls.parent else body)
        return "".join(parts)

    def offset_assertions(self, cls: Class) -> str:
        """The inherited members are declared as the parent's are, so if the last is in place then all are."""
        parent = cls.parent
        if parent is None:
            return ""
        name, last = cnames.type_name(cls), parent.all_fields[-1]
        pairs = [(cnames.member(last, cls), cnames.member(last, parent))]
        if parent.options:
            pairs.append(("options", "options"))
        return "".join([f"TR_SAME_OFFSET_({name}, {here}, tr_parent.{there});\n" for here, there in pairs])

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
            if isinstance(field.type, Class) and field.type.implementers[self._tick]:
                part = f"&self->{cnames.member(field, cls)}"
                call = self._tick_call(field.type, part)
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
        first: dict[Class, ComponentOffset] = {}
        for field in cls.components:
            member = cnames.member(field, cls)
            for each in field.type.ancestry() if isinstance(field.type, Class) else ():
                if each in first or each not in self.component_index:
                    break
                first[each] = (self.component_index[each], cnames.type_name(each), member)
        rows = sorted(first.values())
        near = bisect_left(rows, (_NEAR_COMPONENTS,))
        return rows[:near], rows[near:]
