"""The actors that a level's grids place."""

from ..check.grid_rows import symbols
from ..check.grids import Cell, read_grids
from ..check.scope import Scope
from ..diagnostics import Diagnostics
from ..model.declarations import ArrayOf
from ..model.schema import Level
from ..model.types import PRIMITIVES
from ..syntax import Mapping, Node, Scalar, Sequence
from . import spelling
from .document import Document
from .game import Game
from .outline import Item, block_header
from .refusal import Refusal
from .rewrite import Change, gathered


class GridActors:
    def __init__(self, game: Game, level: Level) -> None:
        self._node = game.node(level.place, "levels", level.name, "grid")
        self._cells = read_grids(Scope(Diagnostics(), game.framework), self._node).cells
        self.first_row = len(level.actors) - len(self._cells)

    def cell(self, row: int) -> Cell | None:
        return self._cells[row - self.first_row] if row >= self.first_row else None

    def entry(self, document: Document, cell: Cell) -> Item:
        """Its entry in the legend, if no other cell has that."""
        if (count := sum(other.entry is cell.entry for other in self._cells)) > 1:
            where = document.where(document.offset(cell.entry))
            raise Refusal(f"{where}: this entry of a grid's legend places {count} actors, so one cannot change alone")
        return document.item_at(cell.entry)

    def clear(self, document: Document, cell: Cell) -> None:
        """Puts an empty cell's character in its place."""
        start = document.offset(cell.place)
        if sum(other.place.order == cell.place.order for other in self._cells) > 1:
            raise Refusal(f"{document.where(start)}: this cell of a grid places other actors too: edit it by hand")
        ends = [offset for offset, _ in symbols(document.text[start : document.line_end(start)] + " ")]
        rows, blank = document.item_at(cell.place), self._empty_symbol(cell)
        document.splice(rows, start, start + ends[1], blank)
        is_first = not document.text[document.line_end(rows.start) : start].strip()
        if blank == " " and is_first and rows.parent and block_header(document.text, rows) in ("|", "|-", "|+"):
            # YAML would take the space for indentation.
            indent = document.column(start) - document.column(rows.parent.entries[0].start)
            document.splice(rows, rows.start + 1, rows.start + 1, str(indent))

    def _empty_symbol(self, cell: Cell) -> str:
        for grid in _listed(self._node):
            legend = grid.values["legend"] if isinstance(grid, Mapping) else None
            if isinstance(legend, Mapping) and any(_holds(value, cell.entry) for value in legend.values.values()):
                blank = (key for key, value in legend.values.items() if _is_none(value))
                return next(blank, " ")
        return " "


def _listed(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Sequence) else [node] if node else []


def _holds(value: Node, entry: Node) -> bool:
    return any(each.order == entry.order for each in _listed(value))


def _is_none(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text in ("none", "null", "~", "")


def from_centre(transform: Change, cell: Cell) -> Change:
    """A legend's positions are measured from the cell's centre."""
    parts = transform.parts()
    if position := parts.get("position"):
        old, new = (list(map(_offset, each, cell.position)) for each in (position.old, position.new))
        parts["position"] = Change(ArrayOf(PRIMITIVES["double"], 3), None, old, new)
    return gathered(parts)


def _offset(position: float, centre: float) -> float:
    offsets = (0.0, *spelling.roundings(position - centre))
    return next((each for each in offsets if spelling.reads_as(centre + each, position, False)), position - centre)
