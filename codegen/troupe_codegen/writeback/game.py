"""A checked game, with the bytes that it was read from."""

from collections.abc import Callable, Container
from pathlib import Path

from ..check import check
from ..diagnostics import Diagnostics, Place, Source
from ..model.schema import Declarations
from ..syntax import Mapping, Node, Scalar, Sequence, parse
from .document import Document
from .plain import Link
from .refusal import Refusal
from .rewrite import Rewriter

Files = dict[Path, bytes]
Keys = tuple[str, ...]


class Game:
    """Making one is refused if the files have a mistake. It parses only those that `earlier` does not share."""

    def __init__(self, framework: Declarations, files: Files, earlier: "Game | None" = None) -> None:
        self.framework, self.files = framework, files
        self.roots: dict[Path, list[Node]] = {}
        diagnostics = Diagnostics()
        for path in sorted(files):
            is_known = earlier and earlier.files.get(path) == files[path]
            roots = earlier.roots[path] if earlier and is_known else parse(str(path), files[path], diagnostics)
            if roots is not None:
                self.roots[path] = roots
        if len(self.roots) == len(files):
            roots = [root for each in self.roots.values() for root in each]
            self.own = check(roots, framework, Place(Source("schema", ""), 0, 0), diagnostics).own
        for found in diagnostics.sorted():
            if found.severity == "error":
                raise Refusal(f"{Path(found.place.source.path).name}:{found.place.line + 1}: {found.message}")

    def rewriter(self, place: Place, refer: Callable[[Link], str] = str, names: Container[str] = ()) -> Rewriter:
        """For the file that holds a place. `names` are those of a level's actors."""
        path, own = Path(place.source.path), self.own
        tables = [names, own.classes, own.enums, own.compounds, *own.name_tables().values()]
        taken = {word for word in ("none", "null") if any(word in table for table in tables)}
        return Rewriter(Document(path.name, self.files[path]), taken, refer)

    def node(self, place: Place, *keys: str) -> Node | None:
        """What the keys lead to, in the file that holds a place."""
        for root in self.roots[Path(place.source.path)]:
            node: Node | None = root
            for key in keys:
                node = node.values.get(key) if isinstance(node, Mapping) else None
            if node:
                return node
        return None

    def after(self, place: Place, document: Document, touched: Container[Keys]) -> "Game":
        """The game with a file's changes, which may reach no further than what lies under the `touched` keys."""
        path = Path(place.source.path)
        try:
            game = Game(self.framework, self.files | {path: document.changed()}, self)
        except Refusal as refusal:
            raise Refusal(f"the edit would make a mistake: {refusal}") from None
        before, after = ([_outside(root, (), touched) for root in each.roots[path]] for each in (self, game))
        confirm(before == after, document)
        return game


def confirm(is_as_meant: bool, document: Document) -> None:
    if not is_as_meant:
        raise Refusal(f"{document.first_change()}: the schema would not give just that value: edit it by hand")


def _outside(node: Node, keys: Keys, touched: Container[Keys]) -> object:
    if isinstance(node, Mapping):
        inner = ((name, (*keys, name), value) for name, value in node.values.items())
        return [(name, _outside(value, path, touched)) for name, path, value in inner if path not in touched]
    if isinstance(node, Sequence):
        return tuple(_outside(item, (*keys, ""), touched) for item in node.items)
    return node.text if isinstance(node, Scalar) else None
