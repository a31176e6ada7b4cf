"""A level's `grid`: which entry of its legend goes where."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..diagnostics import Place, quoted
from ..syntax import Mapping, Node, Scalar, Sequence
from .grid_rows import Row, read_rows, symbols
from .scalars import Floats, read_number, read_vector
from .scope import Scope
from .values import is_nothing

MAX_GRID_ACTORS = 1_000_000
# For each plane, the way to the next column and the way to the next row.
PLANES = {"xz": ((1, 0, 0), (0, 0, 1)), "xy": ((1, 0, 0), (0, -1, 0))}

Legend = dict[str, list[Node]]


class Cell(NamedTuple):
    """One actor of a grid."""

    entry: Node
    place: Place
    position: Floats


@dataclass
class Grids:
    entries: list[Node] = field(default_factory=list)  # of every legend, used or not
    cells: list[Cell] = field(default_factory=list)


def read_grids(scope: Scope, node: Node | None) -> Grids:
    grids = Grids()
    for each in node.items if isinstance(node, Sequence) else [node] if node else []:
        _read_grid(scope, each, grids)
    return grids


def _read_grid(scope: Scope, node: Node, grids: Grids) -> None:
    keys = scope.keyed(node, "a grid", ("rows", "legend", "cell", "origin", "plane", "doc"))
    if not isinstance(node, Mapping):
        return
    if len(keys) == len(node.keys):
        scope.require(node, node, "a grid", "rows")
        scope.require(node, node, "a grid", "legend", 'such as legend: { "#": Wall }')
    legend = _read_legend(scope, keys.get("legend"))
    grids.entries += [entry for entries in legend.values() for entry in entries]
    width, depth = _read_cell(scope, keys.get("cell"))
    origin = ("origin" in keys and read_vector(scope, keys["origin"], "point", 3)) or (0.0, 0.0, 0.0)
    across, down = PLANES[scope.choice(keys.get("plane"), "plane", PLANES) or "xz"]
    rows = read_rows(scope, node.keys["rows"], keys["rows"]) if "rows" in keys else []
    if not isinstance(keys.get("legend"), Mapping):
        return
    unknown: set[str] = set()
    for number, row in enumerate(rows):
        for column, (offset, symbol) in enumerate(symbols(row.text)):
            if symbol not in legend and symbol not in unknown:
                unknown.add(symbol)
                _report_unknown(scope, row, offset, symbol)
            for entry in legend.get(symbol, ()):
                if len(grids.cells) == MAX_GRID_ACTORS:
                    message = f"a level's grids pass the limit of {MAX_GRID_ACTORS:,} actors here"
                    scope.error(row.place(offset), message, "split the level, or spawn them in C")
                    return
                position = [origin[i] + column * width * across[i] + number * depth * down[i] for i in range(3)]
                grids.cells.append(Cell(entry, row.place(offset), tuple(position)))


def _report_unknown(scope: Scope, row: Row, offset: int, symbol: str) -> None:
    if symbol == "\t":
        scope.error(row.place(offset), "a tab cannot be a cell of a grid", "use a space for each empty cell")
    elif not symbol.isspace():
        hint = f"add it to the legend; for an empty cell, as {quoted(symbol)}: none"
        scope.error(row.place(offset), f"the grid's legend has no {quoted(symbol)}", hint)


def _read_cell(scope: Scope, node: Node | None) -> Floats:
    if node is None:
        return (1.0, 1.0)
    if isinstance(node, Sequence):
        size = read_vector(scope, node, "cell", 2)
    else:
        side = read_number(scope, node)
        size = None if side is None else (side, side)
    if size and min(size) <= 0:
        scope.error(node, "a cell's size must be more than 0")
    return size or (1.0, 1.0)


def _read_legend(scope: Scope, node: Node | None) -> Legend:
    legend: Legend = {}
    for key, value in scope.entries(node, "characters to actors"):
        found = [symbol for _, symbol in symbols(key.text)]
        if len(found) != 1:
            scope.error(key, f"a key of a legend is one character, and {quoted(key.text)} is {len(found)}")
        elif found[0] in legend:
            scope.error(key, f"the legend has {quoted(key.text)} twice")
        else:
            items = value.items if isinstance(value, Sequence) else [value]
            legend[found[0]] = [_as_actor(item) for item in items if not _is_empty(scope, item)]
    return legend


def _is_empty(scope: Scope, node: Node) -> bool:
    if isinstance(node, Mapping):
        return not node.keys
    return isinstance(node, Scalar) and is_nothing(node) and node.text not in scope.types


def _as_actor(node: Node) -> Node:
    """A class's name is short for { type: Class }."""
    if not isinstance(node, Scalar):
        return node
    actor = Mapping(node.source, node.line, node.column)
    actor.keys["type"] = actor.values["type"] = node
    return actor
