"""Reads the shapes that every declaration shares: mappings with known keys, lists, names, flags, doc and was."""

import re
from collections.abc import Collection, Iterable

from ..diagnostics import Diagnostics, quoted
from ..model.declarations import Named
from ..syntax import Invalid, Mapping, Node, Scalar, Sequence

MAX_NAME_LENGTH = 128
NAMED_KEYS = ("doc", "was")

_WORD = re.compile("[A-Za-z0-9_]+")
_FLAGS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}

Entries = dict[str, Node]
Entry = tuple[Scalar, Node]


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text)
    return "a list" if isinstance(node, Sequence) else "a mapping"


class Reader:
    """Each method reports what is wrong and returns something harmless. None stands for a key that was left out."""

    def __init__(self, diagnostics: Diagnostics) -> None:
        self.diagnostics = diagnostics
        self.error = diagnostics.error
        self.unknown = diagnostics.unknown
        self._has_old_names = False

    def expected(self, node: Node | None, what: str, hint: str = "") -> None:
        if node is not None and not isinstance(node, Invalid):
            self.error(node, f"expected {what}, not {describe(node)}", hint)

    def entries(self, node: Node | None, what: str) -> list[Entry]:
        """The entries of a mapping whose keys are the user's to choose."""
        if node is None:
            return []
        if isinstance(node, Mapping):
            return list(zip(node.keys.values(), node.values.values(), strict=True))
        self.expected(node, f"a mapping of {what}")
        return []

    def keyed(self, node: Node | None, owner: str, keys: Collection[str]) -> Entries:
        """The values of a mapping whose keys are the language's."""
        if not isinstance(node, Mapping):
            self.expected(node, f"a mapping for {owner}")
            return {}
        known = node.values.copy()
        for name in node.values:
            if name not in keys:
                self.unknown_key(node.keys[name], f"{owner} has no key {quoted(name)}", keys)
                del known[name]
        return known

    def unknown_key(self, key: Scalar, message: str, known: Iterable[str]) -> None:
        if ":" in key.text:
            self.error(key, message, "put a space after ':'")
        else:
            self.unknown(key, message, key.text, known)

    def require(self, key: Node, node: Node, owner: str, name: str, hint: str = "") -> None:
        """Reports a missing key, unless the whole mapping has been reported."""
        if isinstance(node, Mapping) and name not in node.values:
            self.error(key, f"{owner} needs '{name}'", hint)

    def items(self, node: Node | None, what: str) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items
        self.expected(node, f"a list of {what}", f"write [{node.text}]" if isinstance(node, Scalar) else "")
        return []

    def scalar(self, node: Node | None, what: str) -> Scalar | None:
        if isinstance(node, Scalar):
            return node
        self.expected(node, what)
        return None

    def names(self, node: Node | None, what: str) -> Iterable[Scalar]:
        """A list of names, each at most once."""
        if node is None:
            return ()
        seen: dict[str, Scalar] = {}
        for item in self.items(node, what):
            if name := self.scalar(item, "a name"):
                if name.text in seen:
                    self.error(name, f"{quoted(name.text)} is listed twice", note=(seen[name.text], "first here"))
                else:
                    seen[name.text] = name
        return seen.values()

    def text(self, node: Node | None, default: str = "") -> str:
        if not isinstance(node, Scalar):
            self.expected(node, "text", "quote it if it starts with a bracket")
            return default
        if "\0" in node.text:
            self.error(node, "text cannot hold a NUL character, which ends a string in C")
        return node.text

    def flag(self, node: Node | None) -> bool:
        if node is None:
            return False
        if isinstance(node, Scalar) and node.text in _FLAGS:
            return _FLAGS[node.text]
        self.expected(node, "true or false")
        return False

    def choice(self, node: Node | None, what: str, choices: Collection[str]) -> str | None:
        name = self.scalar(node, f"the name of a {what}")
        if name and name.text not in choices:
            self.unknown(name, f"unknown {what} {quoted(name.text)}", name.text, choices)
            return None
        return name.text if name else None

    def name(self, key: Scalar, prefixed: bool = False) -> str:
        """Checks a name being declared. One that C only sees behind a prefix may start with a digit."""
        name = key.text
        if name.isascii() and name.isidentifier() and len(name) <= MAX_NAME_LENGTH:
            return name
        if not _WORD.fullmatch(name):
            self.error(key, f"{quoted(name)} cannot be a name", "a name is made of ASCII letters, digits and '_'")
        elif name[0].isdigit() and not prefixed:
            self.error(key, f"{quoted(name)} cannot be a name in C", "start it with a letter")
        elif len(name) > MAX_NAME_LENGTH:
            self.error(key, f"{quoted(name)} is longer than the limit of {MAX_NAME_LENGTH} characters")
        return name

    def named(self, key: Scalar, keys: Entries, prefixed: bool = False) -> tuple[str, Scalar, str, tuple[str, ...]]:
        """The arguments that every Named starts with."""
        was = self._old_names(keys["was"]) if "was" in keys else ()
        return self.name(key, prefixed), key, self.text(keys["doc"]) if "doc" in keys else "", was

    def _old_names(self, node: Node) -> tuple[str, ...]:
        self._has_old_names = True
        was = tuple(each.text for each in self.names(node, "old names"))
        for old in was:
            self.name(Scalar(node.source, node.line, node.column, old), prefixed=True)
        return was

    def short_list(self, nodes: Iterable[Node | None], what: str) -> dict[str, Named]:
        """Tags, channels or enum values: each a name, or a mapping with `name`."""
        found: dict[str, Named] = {}
        for item in (item for node in nodes for item in self.items(node, f"{what}s")):
            keys = {"name": item}
            if isinstance(item, Mapping):
                keys = self.keyed(item, f"a {what}", ("name", *NAMED_KEYS))
                self.require(item, item, f"a {what}", "name")
            if key := self.scalar(keys.get("name"), f"the name of a {what}"):
                if key.text in found:
                    self.duplicate(key, what, found[key.text])
                else:
                    found[key.text] = Named(*self.named(key, keys, prefixed=True))
        self.check_old_names(found.values())
        return found

    def duplicate(self, key: Scalar, what: str, first: Named) -> None:
        self.error(key, f"{what} {quoted(key.text)} is declared twice", note=(first.place, "first declared here"))

    def check_old_names(self, siblings: Collection[Named]) -> None:
        """A name in a saved file must mean one thing."""
        if not self._has_old_names or not any(each.was for each in siblings):
            return
        taken = {each.name: each for each in siblings}
        for each in siblings:
            for old in each.was:
                if old in taken and taken[old].builtin == each.builtin:
                    message = f"{quoted(each.name)} was {quoted(old)}, but that name is taken"
                    self.error(each.place, message, "a save could mean either", (taken[old].place, "taken here"))
                taken[old] = each
