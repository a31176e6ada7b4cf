"""The nodes of a YAML document. A big level has a million of them, so they hold little."""

from ..diagnostics import Place, Source


class Node(Place):
    __slots__ = ()


class Invalid(Node):
    """Stands for something already reported, so that nothing more is said about it."""

    __slots__ = ()


class Scalar(Node):
    __slots__ = ("text",)

    def __init__(self, source: Source, line: int, column: int, text: str) -> None:
        self.source = source
        self.line = line
        self.column = column
        self.text = text

    @property
    def width(self) -> int:
        lines = self.source.lines
        is_quoted = self.line < len(lines) and lines[self.line].startswith(("'", '"'), self.column)
        return len(self.text) + 2 * is_quoted


class Sequence(Node):
    __slots__ = ("items",)

    def __init__(self, source: Source, line: int, column: int, items: list[Node]) -> None:
        self.source = source
        self.line = line
        self.column = column
        self.items = items


class Mapping(Node):
    """`values` and `keys` have the same names, in the order written, with `<<` already merged."""

    __slots__ = ("keys", "values")

    def __init__(self, source: Source, line: int, column: int) -> None:
        self.source = source
        self.line = line
        self.column = column
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}
