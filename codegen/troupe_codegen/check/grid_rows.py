"""The rows of a grid: their characters as a person sees them, each with its place in the file."""

import re
import unicodedata
from collections.abc import Iterator

from ..diagnostics import Place
from ..syntax import Node, Scalar, Sequence
from .reader import Reader

_BLOCK = re.compile(r"(?:&\S+\s+)?([|>])")
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_JOINER = "\u200d"
_ATTACHED = re.compile("[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")  # a joiner, a skin tone or a flag's tag
_HALF_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_STYLE = re.compile("[\ufe0e\ufe0f]")


class Row:
    """`exact` if the text stands in the file as it is, starting at `start`."""

    def __init__(self, text: str, start: Place, exact: bool) -> None:
        self.text = text.rstrip()
        self._start = start
        self._exact = exact

    def place(self, offset: int) -> Place:
        start = self._start
        return Place(start.source, start.line, start.column + offset) if self._exact else start


def symbols(text: str) -> Iterator[tuple[int, str]]:
    """Each cell's offset and symbol. An accent or an emoji of several code points is one, however it was typed."""
    if text.isascii():
        yield from enumerate(text)
        return
    start = 0
    for end in range(1, len(text) + 1):
        if end == len(text) or not _continues(text, start, end):
            yield start, unicodedata.normalize("NFC", _STYLE.sub("", text[start:end]))
            start = end


def _continues(text: str, start: int, at: int) -> bool:
    following = text[at]
    is_flag = at == start + 1 and _HALF_FLAG.match(text[start]) and _HALF_FLAG.match(following)
    is_mark = unicodedata.category(following).startswith("M")
    return bool(is_flag or is_mark or text[at - 1] == _JOINER or _ATTACHED.match(following))


def read_rows(reader: Reader, key: Scalar, node: Node) -> list[Row]:
    if isinstance(node, Sequence):
        texts = [reader.scalar(item, "a row of characters, in quotes") for item in node.items]
        return [row for text in texts if text for row in _rows_of(reader, key, text)]
    text = reader.scalar(node, "rows of characters, under rows: |")
    return _rows_of(reader, key, text) if text else []


def _rows_of(reader: Reader, key: Scalar, node: Scalar) -> list[Row]:
    source, lines = node.source, node.source.lines
    block = _BLOCK.match(lines[node.line], node.column)
    texts = _BREAK.split(node.text.removesuffix("\n"))
    if block and block[1] == "|":
        _check_end(reader, key, node.line + 1 + len(texts))
        return [
            Row(text, Place(source, line, len(lines[line]) - len(text)), lines[line].endswith(text))
            for line, text in enumerate(texts, node.line + 1)
            if line < len(lines)
        ]
    line = lines[node.line]
    quote = line[node.column : node.column + 1]
    is_quoted = quote in ("'", '"')
    column = line.find(node.text, node.column + is_quoted)
    if block or (column < 0 and not (is_quoted and quote in line[node.column + 1 :])):
        reader.error(node, "YAML joins these lines into one row", "write rows: | and put the rows under it")
        return []
    return [Row(text, Place(source, node.line, column) if column >= 0 else node, column >= 0) for text in texts]


def _check_end(reader: Reader, key: Scalar, after: int) -> None:
    """YAML ends a block at a line that starts left of its first, and takes one that starts with '#' for a comment."""
    lines = key.source.lines
    line = lines[after] if after < len(lines) else ""
    indent = len(line) - len(line.lstrip(" "))
    if indent > key.column and line[indent:].startswith("#"):
        message = "this row starts left of the first, so YAML takes it for a comment"
        reader.error(Place(key.source, after, indent), message, f"write rows: |{indent - key.column}")
