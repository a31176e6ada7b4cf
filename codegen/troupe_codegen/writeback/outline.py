"""Where each value of a file begins and ends, with aliases and merge keys as they were written.

The checker's nodes know only where they begin, and have those resolved.
"""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from ..syntax.parser import events

BREAKS = "\r\n\x85\u2028\u2029"
BREAK = re.compile(f"\r\n|[{BREAKS}]")
BLANK = re.compile(f"(?:[ \t{BREAKS}]|#[^{BREAKS}]*)*")  # comments too

_BLOCK_HEADER = re.compile("[|>][-+0-9]*")


@dataclass(eq=False, slots=True)
class Item:
    shape: Literal["scalar", "list", "mapping", "alias"]
    start: int  # after its anchor
    end: int
    mark: int  # where the checker's node begins
    parent: "Item | None"
    text: str = ""  # a scalar's value, or an alias's name
    style: str = ""  # a scalar's quote, or the first character of its block
    flow: bool = False
    anchor: str = ""
    is_shared: bool = False  # an alias names its anchor
    entries: "list[Entry]" = field(default_factory=list)

    @property
    def in_flow(self) -> bool:
        return bool(self.parent and self.parent.flow)

    def get(self, name: str) -> "Item | None":
        return next((entry.value for entry in self.entries if entry.key and entry.key.text == name), None)


@dataclass(slots=True)
class Entry:
    start: int  # at the key, or at the dash of a block
    key: Item | None
    value: Item


def skip_blank(text: str, offset: int) -> int:
    found = BLANK.match(text, offset)
    return found.end() if found else offset


def block_header(text: str, item: Item) -> str:
    found = _BLOCK_HEADER.match(text, item.start)
    return found[0] if found else ""


class Outline:
    """Of a text that the checker has accepted."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *(found.end() for found in BREAK.finditer(text))]
        self.roots: list[Item] = []
        self.anchors: dict[Item, Item] = {}  # what each alias stands for
        self._read()

    def offset(self, mark: Any) -> int:
        """Of anything with a line and a column."""
        starts = self.line_starts
        return int(starts[mark.line] + mark.column) if mark.line < len(starts) else len(self.text)

    def _read(self) -> None:
        anchored: dict[str, Item] = {}
        parent: Item | None = None
        keys: dict[Item, Item] = {}  # by mapping, the key that awaits its value
        for event in events(self.text):
            if isinstance(event, yaml.CollectionEndEvent) and parent:
                item, parent = parent, parent.parent
                is_bracketed = item.flow and self.text[item.start] in "[{"
                item.end = self.offset(event.end_mark) if is_bracketed else item.entries[-1].value.end
            elif isinstance(event, yaml.NodeEvent):
                item = self._item(event, parent)
                if item.shape == "alias":
                    self.anchors[item] = anchored[item.text]
                    anchored[item.text].is_shared = True
                if isinstance(event, yaml.CollectionStartEvent):
                    parent = item
                    continue
            else:
                continue
            if item.anchor:
                anchored[item.anchor] = item
            if parent is None:
                self.roots.append(item)
            elif parent.shape == "mapping" and parent not in keys:
                keys[parent] = item
            else:
                self._add(parent, keys.pop(parent, None), item)

    def _item(self, event: Any, parent: Item | None) -> Item:
        mark, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Item("alias", mark, end, mark, parent, event.anchor or "")
        anchor = event.anchor or ""
        start = skip_blank(self.text, mark + 1 + len(anchor)) if anchor else mark
        if isinstance(event, yaml.CollectionStartEvent):
            item = Item("mapping", start, end, mark, parent, flow=bool(event.flow_style), anchor=anchor)
            if isinstance(event, yaml.SequenceStartEvent):
                item.shape = "list"
            return item
        item = Item("scalar", start, end, mark, parent, event.value, event.style or "", anchor=anchor)
        if header := item.style and block_header(self.text, item):
            item.end = self._end_of_block(item, "+" in header)
        return item

    def _end_of_block(self, item: Item, keeps_blank_lines: bool) -> int:
        """Before the break that ends its last line."""
        body = self.text[item.start : item.end].rstrip(" ")
        if keeps_blank_lines:
            return item.start + len(re.sub(f"(?:{BREAK.pattern})\\Z", "", body))
        found = BREAK.search(self.text, item.start + len(body.rstrip(f" {BREAKS}")))
        return found.start() if found else len(self.text)

    def _add(self, parent: Item, key: Item | None, value: Item) -> None:
        if parent.flow:
            start = (key or value).mark
        else:
            start = skip_blank(self.text, parent.entries[-1].value.end) if parent.entries else parent.start
        if key and key.shape == "alias":
            key.text = self.anchors[key].text
        parent.entries.append(Entry(start, key, value))
