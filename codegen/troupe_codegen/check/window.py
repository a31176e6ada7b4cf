"""The keys of game.window."""

from ..model.controls import CURSORS, MAX_WINDOW_SIDE
from ..model.schema import Window
from ..syntax import Node, Sequence
from .scalars import read_integer
from .scope import Scope

_FLAGS = {"full_screen": False, "vsync": True, "fill": False, "resizable": True}


def read_window(scope: Scope, node: Node | None) -> Window:
    keys = scope.keyed(node, "game.window", ("size", "cursor", *_FLAGS))
    flags = [scope.flag(keys[name]) if name in keys else usual for name, usual in _FLAGS.items()]
    cursor = scope.choice(keys.get("cursor"), "cursor", CURSORS) or CURSORS[0]
    return Window(_read_size(scope, keys["size"]) if "size" in keys else (), cursor, *flags)


def _read_size(scope: Scope, node: Node) -> tuple[int, ...]:
    if not isinstance(node, Sequence) or len(node.items) != len(("width", "height")):
        scope.expected(node, "a width and a height", "write size: [1280, 720]")
        return ()
    return tuple(read_integer(scope, side, "a window's side", (1, MAX_WINDOW_SIDE)) or 1 for side in node.items)
