"""Builds nodes from libyaml's events, without recursion and within stated limits."""

import codecs
import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    DocumentEndEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from ..diagnostics import Diagnostics, Place, Source, quoted
from .nodes import Invalid, Mapping, Node, Scalar, Sequence

MAX_FILE_BYTES = 64 << 20
MAX_DEPTH = 64
# Aliases may add this many values to a file, and so many more for each value that is written out.
ALIAS_ALLOWANCE = 100_000
ALIAS_RATIO = 100
# Long text counts as several values, or aliases of one long string would be free.
_CHARACTERS_PER_VALUE = 64

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_FALSE_SEPARATOR = re.compile("[ -]*\\w+(?::(?=[\xa0\u202f\u3000])|(?=\uff1a))(.)")
_BARE_COLOUR = re.compile(r"(?<=[:,\[-] )\s*(#[0-9a-fA-F]{3,8})\b")


class _Unreadable(Exception):
    """Nothing after this place in the file can be trusted."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        self.place, self.message, self.hint = place, message, hint


def parse(path: str, data: bytes, diagnostics: Diagnostics, builtin: bool = False) -> list[Node] | None:
    """The root of each document in a file, or None if the file cannot be read as YAML."""
    source = Source(path, "", builtin)
    try:
        _decode(source, data)
        try:
            return _Builder(source, diagnostics).build()
        except yaml.MarkedYAMLError as error:
            raise _explain(source, error) from None
        except (yaml.YAMLError, UnicodeError) as error:
            raise _Unreadable(Place(source, 0, 0), f"not valid YAML: {error}") from None
    except _Unreadable as error:
        diagnostics.error(error.place, error.message, error.hint)
        return None


def events(text: str) -> Iterator[Any]:
    """libyaml's, for a text that has been parsed before."""
    return iter(_Loader(text).get_event, None)


def _decode(source: Source, data: bytes) -> None:
    def place_after(text: str) -> Place:
        before = Source("", text).lines
        return Place(source, len(before) - 1, len(before[-1]))

    if len(data) > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB"
        raise _Unreadable(Place(source, 0, 0), message, "split it into several files")
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif encoding == "utf-8" and b"\0" in data[:2]:
        message = "the file is not text, or is UTF-16 without a byte order mark"
        raise _Unreadable(Place(source, 0, 0), message, "save it as UTF-8")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        source.text = data.decode(encoding)
    except UnicodeDecodeError as error:
        source.text = data.decode(encoding, "replace")
        place = place_after(data[: error.start].decode(encoding, "replace"))
        raise _Unreadable(place, f"the file is not valid {encoding.upper()}", "save it as UTF-8") from None
    if found := _FORBIDDEN.search(source.text):
        message = f"YAML does not allow the control character U+{ord(found[0]):04X}"
        raise _Unreadable(place_after(source.text[: found.start()]), message)


def _explain(source: Source, error: yaml.MarkedYAMLError) -> _Unreadable:
    """Says what a person did, where libyaml says what its parser wanted."""
    lines, problem, context = source.lines, error.problem or "", error.context or ""
    mark, opened = error.problem_mark, error.context_mark
    place = Place(source, mark.line, mark.column) if mark else Place(source, 0, 0)
    line = lines[place.line] if place.line < len(lines) else ""
    if "\t" in (indent := line[: len(line) - len(line.lstrip())]) and place.column <= len(indent):
        place.column = indent.index("\t")
        return _Unreadable(place, "a tab cannot indent YAML", "use spaces")
    if line.startswith("```"):
        return _Unreadable(place, "a Markdown fence is not part of a schema", "delete this line")
    for number in range(max(place.line - 1, 0), min(place.line + 1, len(lines))):
        if found := _FALSE_SEPARATOR.match(lines[number]):
            message = "a key needs a plain ':' and a plain space after it"
            return _Unreadable(Place(source, number, found.start(1)), message)
    if opened and "flow" in context:
        for number, text in enumerate(lines[: place.line + 1]):
            colour = _BARE_COLOUR.search(text)
            if colour and (
                number >= opened.line or text.count("{", 0, colour.start()) > text.count("}", 0, colour.start())
            ):
                message = "'#' starts a comment, which hides the rest of this line"
                return _Unreadable(Place(source, number, colour.start(1)), message, f'quote it: "{colour[1]}"')
        if opened.line < place.line and "node" not in context:
            closer = "}" if "mapping" in context else "]"
            hint = f"a ',' or '{closer}' is missing before line {min(place.line + 1, len(lines))}"
            return _Unreadable(Place(source, opened.line, opened.column), "this bracket is not closed", hint)
    if opened and ("simple key" in context or "quoted scalar" in context and "escape" not in problem):
        place = Place(source, opened.line, opened.column)
    is_misplaced = "not allowed" in problem or "while parsing a block" in context
    hint = "check the indentation, and quote text that holds ': '" if is_misplaced else ""
    return _Unreadable(place, f"not valid YAML: {problem} {context}".rstrip(), hint)


class _Builder:
    def __init__(self, source: Source, diagnostics: Diagnostics) -> None:
        self.source = source
        self.diagnostics = diagnostics
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # node, size and height, with aliases expanded
        self.expanded = 0

    def build(self) -> list[Node]:
        source, next_event = self.source, _Loader(self.source.text).get_event
        children: list[Node] = []  # of the innermost open collection; a mapping's keys and values alternate
        stack: list[tuple[list[Node], Any, int, int]] = []
        written = height = 0
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is ScalarEvent:
                mark, text = event.start_mark, event.value
                written += 1
                node: Node
                if text or event.style:
                    node = Scalar(source, mark.line, mark.column, text)
                    if len(text) > _CHARACTERS_PER_VALUE:
                        written += len(text) // _CHARACTERS_PER_VALUE
                elif stack:
                    node = self._nothing(mark, children, type(stack[-1][1]) is MappingStartEvent)
                else:
                    continue
                if event.anchor or event.tag:
                    self._decorate(event, node, 1 + len(text) // _CHARACTERS_PER_VALUE, 0)
                children.append(node)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                stack.append((children, event, written + self.expanded, height))
                if len(stack) > MAX_DEPTH:
                    raise self._too_deep(event)
                children, written, height = [], written + 1, 0
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                outer, start, size_before, outer_height = stack.pop()
                mark = start.start_mark
                if kind is SequenceEndEvent:
                    node = Sequence(source, mark.line, mark.column, children)
                else:
                    node = self._mapping(mark, children)
                if start.anchor or start.tag:
                    self._decorate(start, node, written + self.expanded - size_before, height + 1)
                children, height = outer, height + 1 if height >= outer_height else outer_height
                children.append(node)
            elif kind is AliasEvent:
                node, alias_height = self._alias(event, written, len(stack))
                children.append(node)
                height = max(height, alias_height)
            elif kind is DocumentEndEvent:
                self.anchors.clear()
        return children

    def _place(self, mark: Any) -> Invalid:
        return Invalid(self.source, mark.line, mark.column)

    def _too_deep(self, event: Any) -> _Unreadable:
        return _Unreadable(self._place(event.start_mark), f"nested deeper than the limit of {MAX_DEPTH} levels")

    def _decorate(self, event: Any, node: Node, size: int, height: int) -> None:
        if event.tag:
            hint = "a value is read by the type expected there; quote text that starts with '!'"
            self.diagnostics.error(node, f"YAML tags such as {quoted(event.tag)} mean nothing in a schema", hint)
        if event.anchor:
            self.anchors[event.anchor] = (node, size, height)

    def _alias(self, event: Any, written: int, depth: int) -> tuple[Node, int]:
        place = self._place(event.start_mark)
        if event.anchor not in self.anchors:
            message = f"alias {quoted('*' + event.anchor)} has no anchor that ends before it in this file"
            self.diagnostics.unknown(place, message, event.anchor, self.anchors)
            return place, 0
        node, size, height = self.anchors[event.anchor]
        self.expanded += size
        if self.expanded > ALIAS_ALLOWANCE + ALIAS_RATIO * written:
            limit = f"{ALIAS_ALLOWANCE:,} values and {ALIAS_RATIO} more for each one written"
            raise _Unreadable(place, f"aliases expand too far: the limit is {limit}")
        if depth + height > MAX_DEPTH:
            raise self._too_deep(event)
        return node, height

    def _nothing(self, mark: Any, siblings: list[Node], in_mapping: bool) -> Invalid:
        invalid = self._place(mark)
        key = siblings[-1] if in_mapping and len(siblings) % 2 else None
        place = key or invalid
        colour = _BARE_COLOUR.search("".join(self.source.lines[place.line : place.line + 1]), place.column)
        hint = f"'#' starts a comment, so quote it: \"{colour[1]}\"" if colour else 'write a value; {}, [] and "" count'
        if isinstance(key, Scalar) and ":" in key.text:
            hint = "put a space after ':'"
        what = f"{quoted(key.text)} has nothing after it" if isinstance(key, Scalar) else "something is missing here"
        self.diagnostics.error(place, what, hint)
        return invalid

    def _mapping(self, mark: Any, children: list[Node]) -> Mapping:
        mapping = Mapping(self.source, mark.line, mark.column)
        keys, values = mapping.keys, mapping.values
        pairs = iter(children)
        for key in pairs:
            value = next(pairs)
            if type(key) is not Scalar:
                if type(key) is not Invalid:
                    self.diagnostics.error(key, "a key must be a name, not a list or a mapping")
            elif key.text in keys:
                self.diagnostics.error(key, f"duplicate key {quoted(key.text)}", note=(keys[key.text], "first here"))
            else:
                keys[key.text] = key
                values[key.text] = value
        if "<<" in keys:
            self._merge(mapping)
        return mapping

    def _merge(self, mapping: Mapping) -> None:
        """Puts the merged keys where `<<` stands. Keys written out win, then those of earlier mappings."""
        own_keys, own_values = mapping.keys, mapping.values
        mapping.keys, mapping.values = {}, {}
        for name, value in own_values.items():
            if name != "<<":
                mapping.keys[name], mapping.values[name] = own_keys[name], value
                continue
            for merged in value.items if isinstance(value, Sequence) else [value]:
                if isinstance(merged, Mapping):
                    for each, key in merged.keys.items():
                        mapping.keys.setdefault(each, key)
                        mapping.values.setdefault(each, merged.values[each])
                elif not isinstance(merged, Invalid):
                    self.diagnostics.error(own_keys[name], "'<<' merges a mapping, or a list of mappings")
