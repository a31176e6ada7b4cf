"""Changes to the characters of one file. They are gathered, and made together."""

import codecs
import re
from bisect import bisect_right

from ..diagnostics import Place, quoted
from .outline import BREAK, BREAKS, Entry, Item, Outline, skip_blank
from .refusal import Refusal

# The longer marks come first, since UTF-32's begins with UTF-16's.
_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}
_REST_OF_LINE = re.compile(f"[ \t]*,?[ \t]*(#[^{BREAKS}]*)?")


class Document(Outline):
    """In new text, each "\\n" becomes the line end that is in use there. Make inner changes before outer ones."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self._mark = next(mark for mark in _ENCODINGS if data.startswith(mark))
        super().__init__(data[len(self._mark) :].decode(_ENCODINGS[self._mark]))
        self._splices: list[tuple[int, int, str]] = []
        brace = re.search(r"(?:[:-] |\[ ?)\{([^{}])", self.text)
        self._padding = " " if not brace or brace[1].isspace() else ""

    def changed(self) -> bytes:
        pieces, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self.text[done:start], text.replace("\n", self._line_end_at(start))]
            done = max(done, end)
        return self._mark + "".join([*pieces, self.text[done:]]).encode(_ENCODINGS[self._mark])

    def first_change(self) -> str:
        return self.where(min((start for start, _, _ in self._splices), default=0))

    def where(self, offset: int) -> str:
        return f"{self.name}:{bisect_right(self.line_starts, offset)}"

    def column(self, offset: int) -> int:
        return offset - self.line_starts[bisect_right(self.line_starts, offset) - 1]

    def line_end(self, offset: int) -> int:
        found = BREAK.search(self.text, offset)
        return found.start() if found else len(self.text)

    def indent_of(self, block: Item) -> str:
        """How much further in it is than its parent."""
        outer = block.parent.entries[0].start if block.parent else block.start
        return " " * (self.column(block.entries[0].start) - self.column(outer))

    def braced(self, entries: list[str]) -> str:
        return f"{{{self._padding}{', '.join(entries)}{self._padding}}}" if entries else "{}"

    def declaration(self, section: str, name: str, place: Place) -> Item:
        root = [root for root in self.roots if root.mark <= self.offset(place)][-1]
        return self.require(self.require(root, section), name)

    def item_at(self, place: Place) -> Item:
        """The outermost value that begins there."""
        offset = self.offset(place)
        item = [root for root in self.roots if root.mark <= offset][-1]
        while item.mark != offset and item.entries:
            item = [entry for entry in item.entries if entry.start <= offset][-1].value
        return item

    def find(self, mapping: Item, name: str) -> Item | None:
        """The value of a key, for changing it or something in it."""
        self.refuse_alias(mapping)
        found = mapping.get(name)
        if not found and (merge := mapping.get("<<")) and self._brings(merge, name):
            raise Refusal(f"{self.where(merge.mark)}: {quoted(name)} comes from a merge key, '<<': edit it by hand")
        return found

    def require(self, mapping: Item, name: str) -> Item:
        found = self.find(mapping, name)
        assert found, name
        return found

    def refuse_alias(self, item: Item) -> None:
        if item.shape == "alias":
            raise Refusal(f"{self.where(item.mark)}: the value comes from the alias *{item.text}: edit it by hand")

    def _brings(self, merged: Item, name: str) -> bool:
        merged = self.anchors.get(merged, merged)
        if merged.shape == "list":
            return any(self._brings(entry.value, name) for entry in merged.entries)
        further = merged.get("<<")
        return bool(merged.get(name) or (further and self._brings(further, name)))

    def _refuse_shared(self, item: Item) -> None:
        if item.is_shared:
            raise Refusal(f"{self.where(item.mark)}: an alias elsewhere shares &{item.anchor}: edit it by hand")

    def _refuse_shared_within(self, item: Item) -> None:
        self._refuse_shared(item)
        for entry in item.entries:
            self._refuse_shared_within(entry.value)

    def splice(self, owner: Item, start: int, end: int, text: str) -> None:
        """Replaces some of the characters of `owner`, unless others share it."""
        self.refuse_alias(owner)
        holder: Item | None = owner
        while holder:
            self._refuse_shared(holder)
            holder = holder.parent
        self._splices.append((start, end, text))

    def replace(self, item: Item, text: str) -> None:
        """With a scalar or a value in brackets."""
        if self.text[item.start : item.end] == text:
            return
        self._refuse_shared_within(item)
        if item.style in ("|", ">"):  # its header may have a comment
            header = re.split(r"\s", self.text[item.start : item.end], maxsplit=1)[0]
            self.splice(item, item.start, item.start + len(header), text)
            self.splice(item, min(self.line_end(item.start), item.end), item.end, "")
        else:
            self.splice(item, item.start, item.end, text)

    def replace_entries(self, owner: Item, first: int, end: int, texts: list[str]) -> None:
        """Each text is `key: value`, or an item of a list with no dash."""
        self.refuse_alias(owner)
        for entry in owner.entries[first:end]:
            self._refuse_shared_within(entry.value)
        texts = [f"- {text}" for text in texts] if owner.shape == "list" and not owner.flow else texts
        for entry, text in zip(owner.entries[first:end], texts, strict=False):
            self.splice(owner, entry.start, entry.value.end, text)
        if len(texts) > end - first:
            insert = self._insert_in_flow if owner.flow else self._insert_in_block
            insert(owner, end, texts[end - first :])
        elif len(texts) < end - first:
            remove = self._remove_from_flow if owner.flow else self._remove_from_block
            remove(owner, first + len(texts), end)

    def append(self, owner: Item, texts: list[str]) -> None:
        at = len(owner.entries)
        if at and owner.shape == "mapping" and self._ends_file_in_block(owner):
            at -= 1  # a line after it would give its text a line end
        self.replace_entries(owner, at, at, texts)

    def _ends_file_in_block(self, item: Item) -> bool:
        while item.entries:
            item = item.entries[-1].value
        return item.style in ("|", ">") and item.end == len(self.text)

    def _line_end_at(self, offset: int) -> str:
        text = self.text
        end = min((at for at in (text.find("\r", offset), text.find("\n", offset)) if at >= 0), default=-1)
        if end < 0:
            end = max(text.rfind("\r"), text.rfind("\n"))
            end -= end > 0 and text.startswith("\r\n", end - 1)
        return "\n" if end < 0 else "\r\n" if text.startswith("\r\n", end) else text[end]

    def _indent(self, entry: Entry) -> str | None:
        """None if something comes before it on its line."""
        before = self.text[entry.start - self.column(entry.start) : entry.start]
        return None if before.strip(" \t") else before

    def _has_own_lines(self, entry: Entry) -> bool:
        rest = self.text[entry.value.end : self.line_end(entry.value.end)]
        return self._indent(entry) is not None and bool(_REST_OF_LINE.fullmatch(rest))

    def _comma_after(self, entry: Entry) -> int | None:
        at = skip_blank(self.text, entry.value.end)
        return at if self.text.startswith(",", at) else None

    def _insert_in_block(self, owner: Item, at: int, texts: list[str]) -> None:
        new_line = "\n" + " " * self.column(owner.entries[0].start)
        text = "\n".join(texts).replace("\n", new_line)
        offset = self.line_end(owner.entries[at - 1].value.end) if at else owner.entries[0].start
        self.splice(owner, offset, offset, new_line + text if at else text + new_line)

    def _insert_in_flow(self, owner: Item, at: int, texts: list[str]) -> None:
        entries = owner.entries
        if not entries:
            inside = self.braced(texts)[1:-1] if owner.shape == "mapping" else ", ".join(texts)
            inside = inside.rstrip() if owner.end - owner.start > len("{}") else inside
            self.splice(owner, owner.start + 1, owner.start + 1, inside)
            return
        beside = entries[max(at - 1, 0)]
        indent, end = self._indent(beside), beside.value.end
        is_stacked = indent is not None and (self._has_own_lines(beside) or at == len(entries))
        separator = f",\n{indent}" if is_stacked else ", "
        text = separator.join(texts)
        if self.text[owner.start] not in "[{":  # a pair in a list needs no braces, and two do
            self.splice(owner, owner.start, owner.start, "{")
            self.splice(owner, end, end, f", {text}}}")
        elif not at:
            self.splice(owner, beside.start, beside.start, text + separator)
        elif not self._has_own_lines(beside) or (self._comma_after(beside) or 0) > self.line_end(end):
            self.splice(owner, end, end, separator + text)
        else:
            has_comma = self._comma_after(beside) is not None
            self.splice(owner, end, end, "" if has_comma else ",")
            self.splice(owner, self.line_end(end), self.line_end(end), f"\n{indent}{text}" + "," * has_comma)

    def _lines_of(self, entry: Entry) -> tuple[int, int]:
        found = BREAK.search(self.text, entry.value.end)
        return entry.start - self.column(entry.start), found.end() if found else len(self.text)

    def _remove_from_block(self, owner: Item, first: int, end: int) -> None:
        entries, empty = owner.entries, "[]" if owner.shape == "list" else "{}"
        if self._indent(entries[first]) is None:  # it shares a line with its owner's dash
            is_all = end == len(entries)
            self.splice(owner, entries[0].start, owner.end if is_all else entries[end].start, empty * is_all)
            return
        if end - first == len(entries):
            lead = self._end_of_lead(owner)
            self.splice(owner, lead, lead, f" {empty}")
        spans = [self._lines_of(entry) for entry in entries[first:end]]
        while len(spans) > 1 and spans[-2][1] == spans[-1][0]:
            spans[-2:] = [(spans[-2][0], spans[-1][1])]
        start, stop = spans[-1]
        if self.text[stop - 1] not in BREAKS:  # the file has no last line end, and gains none
            spans[-1] = (start - (2 if self.text.endswith("\r\n", 0, start) else 1), stop)
        for start, stop in spans:
            self.splice(owner, start, stop, "")

    def _end_of_lead(self, item: Item) -> int:
        """After the anchor, the colon or the dash that comes before a block."""
        if item.anchor:
            return item.mark + 1 + len(item.anchor)
        assert item.parent
        entry = next(entry for entry in item.parent.entries if entry.value is item)
        return 1 + (skip_blank(self.text, entry.key.end) if entry.key else entry.start)

    def _remove_from_flow(self, owner: Item, first: int, end: int) -> None:
        entries = owner.entries
        if first and end == len(entries) and self._comma_after(entries[-1]) is None:
            self._remove_comma(owner, entries[first - 1])
        for entry in entries[first:end]:
            self._remove_comma(owner, entry)
            start, stop = self._lines_of(entry) if self._has_own_lines(entry) else (entry.start, entry.value.end)
            self.splice(owner, start, stop, "")

    def _remove_comma(self, owner: Item, entry: Entry) -> None:
        if (comma := self._comma_after(entry)) is not None:
            rest = self.text[comma + 1 : self.line_end(comma)]
            spaces = 0 if rest.lstrip().startswith("#") else len(rest) - len(rest.lstrip(" "))
            self.splice(owner, comma, comma + 1 + spaces, "")
