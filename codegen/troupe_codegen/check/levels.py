"""Levels, their modes and the actors placed in them."""

from ..diagnostics import Place, quoted
from ..model import floats
from ..model.declarations import Class, Field, LevelRef, Named, Record
from ..model.schema import Level, LevelActor, Patch
from ..model.types import TRANSFORM
from ..syntax import Mapping, Node, Scalar
from .grids import Cell, read_grids
from .level_camera import read_camera
from .reader import NAMED_KEYS, Entries
from .scope import Scope
from .values import Values, is_nothing

_ACTOR_KEYS = frozenset(["type", "as", "tags"])
# These yield to a field of the same name.
_YIELDING_KEYS = ("doc", "parent")
_MODE_KEYS = frozenset(["type", "options"])
_POSITION = TRANSFORM.fields["position"]


def declare_level(scope: Scope, key: Scalar, node: Node) -> tuple[Level, Entries]:
    """The level, and its contents still to be read: their classes may have defaults that name levels."""
    owner = f"level {quoted(key.text)}"
    keys = scope.keyed(node, owner, ("mode", "assets", "load", "camera", "actors", "grid", *NAMED_KEYS))
    if isinstance(node, Mapping) and len(keys) == len(node.keys):
        scope.require(key, node, owner, "mode", "such as mode: GameMode")
    base = scope.framework.classes["GameMode"]
    written = keys.get("mode")
    if isinstance(written, Mapping):
        scope.require(written, written, "a level's mode", "type")
        written = written.values.get("type")
    mode = scope.concrete_class(written, base, "a level's mode")
    if mode is None:
        keys.pop("mode", None)
    found = [scope.lookup(name, "asset", scope.own.assets) for name in scope.names(keys.get("assets"), "assets")]
    assets = tuple(asset for asset in found if asset)
    level = Level(*scope.named(key, keys, prefixed=True), mode or base, scope.flag(keys.get("load")), assets)
    scope.own.levels[level.name] = level
    return level, keys


class LevelReader:
    def __init__(self, scope: Scope, values: Values, level: Level) -> None:
        self.scope = scope
        self.values = values
        self.level = level
        self.classes: dict[str, Class] = {}
        self.named: dict[str, tuple[int, Class | None, Place]] = {}

    def read(self, keys: Entries) -> None:
        nodes = self.scope.items(keys.get("actors"), "actors")
        grids = read_grids(self.scope, keys.get("grid"))
        # Two passes, since an actor may refer to one further down.
        headings = {node: self._heading(node) for node in (*nodes, *grids.entries)}
        rows = [*nodes, *(cell.entry for cell in grids.cells)]
        for row, node in enumerate(rows):
            cls, name = headings[node]
            if name:
                self._claim(name, row, cls, name if row < len(nodes) else grids.cells[row - len(nodes)].place)
        mode = keys.get("mode")
        self._read_options(mode)

        self.values.resolve_ref = self._resolve
        if isinstance(mode, Mapping):
            self.values.patch(mode, self.level.mode, self.level.mode.defaults, _MODE_KEYS, (), self.level.mode_patches)
        if "camera" in keys:
            self.level.camera_patches += read_camera(self.values, keys["camera"])
        actors = [self._actor(node, *headings[node]) for node in nodes]
        entries = {node: self._actor(node, *headings[node]) for node in grids.entries}
        actors += [self._in_cell(entries[cell.entry], cell) for cell in grids.cells]
        self.values.resolve_ref = None
        self._check_circles(actors, rows)
        self.level.actors += filter(None, actors)

    def _read_options(self, node: Node | None) -> None:
        mode = self.level.mode
        if isinstance(node, Mapping) and "options" in node.values:
            options = Record(f"{mode.name}'s options", mode.place, "", (), fields=mode.options)
            usual = {option: mode.defaults[option] for option in mode.options.values()}
            self.level.options.update(self.values.merge(node.values["options"], options, usual))

    def _heading(self, node: Node) -> tuple[Class | None, Scalar | None]:
        scope = self.scope
        if not isinstance(node, Mapping):
            scope.expected(node, "a mapping for an actor", "write { type: Class }")
            return None, None
        written = node.values.get("type")
        cls = self.classes.get(written.text) if isinstance(written, Scalar) else None
        if cls is None:
            scope.require(node, node, "an actor", "type")
            if cls := scope.concrete_class(written, scope.framework.classes["Actor"], "a level's actor"):
                self.classes[cls.name] = cls
        return cls, scope.scalar(node.values.get("as"), "a name")

    def _claim(self, name: Scalar, row: int, cls: Class | None, place: Place) -> None:
        scope = self.scope
        if name.text in self.named:
            message = f"level '{self.level.name}' has two actors called {quoted(name.text)}"
            scope.error(place, message, note=(self.named[name.text][2], "the first is here"))
        elif not name.text or "." in name.text:
            scope.error(name, f"{quoted(name.text)} cannot name an actor", "'.' separates an actor from its component")
        else:
            self.named[name.text] = (row, cls, place)

    def _actor(self, node: Node, cls: Class | None, name: Scalar | None) -> LevelActor | None:
        if cls is None or not isinstance(node, Mapping):
            return None
        scope = self.scope
        tags: tuple[Named, ...] = ()
        if "tags" in node.values:
            found = [scope.lookup(each, "tag", scope.own.tags) for each in scope.names(node.values["tags"], "tags")]
            tags = tuple(sorted((tag for tag in found if tag), key=lambda tag: tag.name))
        own = {key: node.values[key] for key in _YIELDING_KEYS if key in node.values and key not in cls.fields}
        written = scope.scalar(own.get("parent"), "the 'as' name of an actor")
        parent = self._resolve(written, scope.framework.classes["Actor"]) if written else None
        doc = scope.text(own.get("doc"))
        actor = LevelActor(cls, node, name.text if name else "", doc, tags, [], parent.row if parent else None)
        self.values.patch(node, cls, cls.defaults, _ACTOR_KEYS.union(own) if own else _ACTOR_KEYS, (), actor.patches)
        return actor

    def _in_cell(self, entry: LevelActor | None, cell: Cell) -> LevelActor | None:
        """The position that the legend or the class gives is from the cell's centre."""
        if entry is None or entry.type in self.scope.broken:
            return None
        transform: Field = entry.type.fields["transform"]
        path = (transform, _POSITION)
        written = (patch.value for patch in entry.patches if patch.path == path)
        offset = next(written, entry.type.defaults[transform][_POSITION]) or (0.0, 0.0, 0.0)
        position = tuple([a + b for a, b in zip(cell.position, offset, strict=True)])
        if not all(-floats.OVERFLOW < each < floats.OVERFLOW for each in position):
            self.scope.error(cell.place, "this cell's position is out of range for a float")
        patches = [patch for patch in entry.patches if patch.path != path]
        self.scope.sizes.add(cell.place, len(patches) + 3)
        return entry._replace(place=cell.place, patches=[*patches, Patch(path, _POSITION.type, position)])

    def _check_circles(self, actors: list[LevelActor | None], nodes: list[Node]) -> None:
        parents = {row: actor.parent for row, actor in enumerate(actors) if actor and actor.parent is not None}
        reached_from: dict[int, int] = {}
        for first in parents:
            row = first
            while row in parents and row not in reached_from:
                reached_from[row] = first
                row = parents[row]
            actor, node = actors[row], nodes[row]
            if reached_from.get(row) == first and actor and isinstance(node, Mapping):
                message = f"{quoted(actor.name)} would follow itself: its parents make a circle"
                self.scope.error(node.values["parent"], message)

    def _resolve(self, node: Scalar, bound: Class) -> LevelRef | None:
        scope = self.scope
        name, dot, part = node.text.partition(".")
        if name not in self.named:
            if not is_nothing(node):
                message = f"level '{self.level.name}' has no actor called {quoted(name)}"
                scope.unknown(node, message, name, self.named, f"name one with as: {name}")
            return None
        row, cls, place = self.named[name]
        if cls is None or cls in scope.broken or bound in scope.broken:
            return None
        order = 0
        if dot:
            field = cls.fields.get(part)
            if field is None or not isinstance(field.type, Class):
                known = [each.name for each in cls.components]
                scope.unknown(node, f"{cls.name} has no component {quoted(part)}", part, known)
                return None
            cls, order = field.type, cls.components.index(field) + 1
        if not cls.is_a(bound):
            message = f"{quoted(node.text)} is a {cls.name}, and a ref<{bound.name}> cannot refer to it"
            scope.error(node, message, note=(place, "placed here"))
        return LevelRef(row, order)
