"""Resolves names and type expressions: a game's own first, then the framework's."""

import re
from collections.abc import Mapping as Table
from typing import TypeVar

from ..diagnostics import Diagnostics, quoted
from ..model.declarations import Class, ClassOf, Enum, Event, ListOf, Pointer, Primitive, Ref, Struct, Type, Union
from ..model.schema import Declarations
from ..model.types import PRIMITIVES, TRANSFORM
from ..syntax import Node, Scalar
from .reader import Reader
from .sizes import Sizes

MAX_LIST_NESTING = 16
# The type of a field whose declaration has been reported. It takes any value without a word.
BROKEN = Primitive("?", "broken")

_GENERIC = re.compile(r"\s*(\w+)\s*<(.*)>\s*", re.DOTALL)
_HABITS = {"str": "string", "boolean": "bool", "integer": "int", "number": "float", "uint": "uint32", "f32": "float"}

T = TypeVar("T")


class Scope(Reader):
    def __init__(self, diagnostics: Diagnostics, framework: Declarations | None) -> None:
        super().__init__(diagnostics)
        self.own = Declarations()
        self.sizes = Sizes(diagnostics)
        self.in_framework = framework is None
        self.framework = framework or self.own
        base = self.framework
        self.types: dict[str, Enum | Struct | Union | Class] = {**base.enums, **base.public_compounds(), **base.classes}
        self.events: dict[str, Event] = dict(base.events)
        # Classes whose ancestry has been reported. What they inherit is unknown, so nothing is held against them.
        self.broken: set[Class] = set()
        self._parsed: dict[str, Type] = {**PRIMITIVES, "transform": TRANSFORM}
        if not self.in_framework:
            del self._parsed["responses"]
        self.type_words = list(self._parsed)

    def framework_keys(self, *keys: str) -> tuple[str, ...]:
        return keys if self.in_framework else ()

    def lookup(self, node: Node | None, what: str, table: Table[str, T]) -> T | None:
        name = self.scalar(node, f"the name of a {what}")
        if name is None:
            return None
        if name.text not in table:
            otherwise = "" if table else f"declare it under '{what}s'"
            self.unknown(name, f"unknown {what} {quoted(name.text)}", name.text, table, otherwise)
        return table.get(name.text)

    def class_names(self) -> list[str]:
        return [name for name, each in self.types.items() if isinstance(each, Class)]

    def find_class(self, node: Node | None, name: str | None = None) -> Class | None:
        scalar = self.scalar(node, "the name of a class")
        if scalar is None:
            return None
        name = scalar.text if name is None else name
        found = self.types.get(name)
        if isinstance(found, Class):
            return found
        if found:
            self.error(scalar, f"{quoted(name)} is not a class", note=(found.place, "declared here"))
        else:
            self.unknown(scalar, f"unknown class {quoted(name)}", name, self.class_names())
        return None

    def concrete_class(self, node: Node | None, bound: Class, role: str) -> Class | None:
        """A class that the runtime will make an object from."""
        found = self.find_class(node)
        if node is None or found is None or found in self.broken or bound in self.broken:
            return found
        if not found.is_a(bound):
            self.error(node, f"{found.name} cannot be {role}: it does not extend {bound.name}")
            return None
        if found.abstract:
            self.error(node, f"{found.name} cannot be {role}: it is abstract", note=(found.place, "declared here"))
        return found

    def parse_type(self, node: Node | None) -> Type:
        scalar = self.scalar(node, "a type")
        if scalar is None:
            return BROKEN
        if scalar.text not in self._parsed:
            parsed = self._parse(scalar, scalar.text, 0)
            if parsed is BROKEN:
                return BROKEN
            self._parsed[scalar.text] = parsed
        return self._parsed[scalar.text]

    def _parse(self, node: Scalar, text: str, depth: int) -> Type:
        text = text.strip()
        if text in self._parsed and not isinstance(self._parsed[text], ListOf):
            return self._parsed[text]
        if found := self.types.get(text):
            return Pointer(found) if isinstance(found, Class) else found
        generic = _GENERIC.fullmatch(text)
        if generic and generic[1] == "list":
            return self._parse_list(node, generic[2], depth)
        if generic and generic[1] in ("ref", "class"):
            target = self.find_class(node, generic[2].strip())
            return BROKEN if target is None else Ref(target) if generic[1] == "ref" else ClassOf(target)
        message = f"unknown type {quoted(text)}"
        if text in self.events:
            self.error(node, f"{text} is an event, which cannot be stored or passed", "declare a struct")
        elif text in _HABITS:
            self.error(node, message, f"did you mean '{_HABITS[text]}'?")
        elif "[" in text:
            self.error(node, message, "write list<T>, or { type: T, count: 4 } for a fixed array")
        elif "<" in text or text in ("ref", "class", "list"):
            self.error(node, message, "expected ref<Class>, class<Class> or list<T>")
        else:
            self.unknown(node, message, text, [*self.type_words, *self.types])
        return BROKEN

    def _parse_list(self, node: Scalar, text: str, depth: int) -> Type:
        if depth == MAX_LIST_NESTING:
            self.error(node, f"lists nest deeper than the limit of {MAX_LIST_NESTING}")
            return BROKEN
        element = self._parse(node, text, depth + 1)
        if isinstance(element, Pointer):
            name = element.target.name
            self.error(node, f"a list cannot hold pointers to {name}", f"write list<ref<{name}>>")
            return BROKEN
        return BROKEN if element is BROKEN else ListOf(element)
