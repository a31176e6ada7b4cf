"""Levels and the actors placed in them."""

from ..diagnostics import quoted
from ..model.declarations import Class, LevelRef, Named
from ..model.schema import Level, LevelActor
from ..syntax import Mapping, Node, Scalar
from .reader import NAMED_KEYS
from .scope import Scope
from .values import Values, is_nothing

_ACTOR_KEYS = frozenset(["type", "as", "tags"])
_ACTOR_KEYS_WITH_DOC = _ACTOR_KEYS | {"doc"}


def declare_level(scope: Scope, key: Scalar, node: Node) -> tuple[Level, list[Node]]:
    """The level, and its actors still to be read: their classes may have defaults that name levels."""
    owner = f"level {quoted(key.text)}"
    keys = scope.keyed(node, owner, ("mode", "assets", "load", "actors", *NAMED_KEYS))
    if isinstance(node, Mapping) and len(keys) == len(node.keys):
        scope.require(key, node, owner, "mode", "such as mode: GameMode")
    base = scope.framework.classes["GameMode"]
    mode = scope.concrete_class(keys.get("mode"), base, "a level's mode") or base
    found = [scope.lookup(name, "asset", scope.own.assets) for name in scope.names(keys.get("assets"), "assets")]
    assets = tuple(asset for asset in found if asset)
    level = Level(*scope.named(key, keys, prefixed=True), mode, scope.flag(keys.get("load")), assets)
    scope.own.levels[level.name] = level
    return level, scope.items(keys.get("actors"), "actors")


class LevelReader:
    def __init__(self, scope: Scope, values: Values, level: Level) -> None:
        self.scope = scope
        self.values = values
        self.level = level
        self.classes: dict[str, Class] = {}
        self.named: dict[str, tuple[int, Class | None, Scalar]] = {}

    def read(self, nodes: list[Node]) -> None:
        # Two passes, since an actor may refer to one further down.
        headings = [self._heading(row, node) for row, node in enumerate(nodes)]
        self.values.resolve_ref = self._resolve
        for node, (cls, name) in zip(nodes, headings, strict=True):
            if cls and isinstance(node, Mapping):
                self.level.actors.append(self._actor(node, cls, name))
        self.values.resolve_ref = None

    def _heading(self, row: int, node: Node) -> tuple[Class | None, str]:
        scope = self.scope
        if not isinstance(node, Mapping):
            scope.expected(node, "a mapping for an actor", "write { type: Class }")
            return None, ""
        written = node.values.get("type")
        cls = self.classes.get(written.text) if isinstance(written, Scalar) else None
        if cls is None:
            scope.require(node, node, "an actor", "type")
            if cls := scope.concrete_class(written, scope.framework.classes["Actor"], "a level's actor"):
                self.classes[cls.name] = cls
        name = scope.scalar(node.values.get("as"), "a name")
        if name is None:
            return cls, ""
        if name.text in self.named:
            message = f"level '{self.level.name}' has two actors called {quoted(name.text)}"
            scope.error(name, message, note=(self.named[name.text][2], "the first is here"))
        elif not name.text or "." in name.text:
            scope.error(name, f"{quoted(name.text)} cannot name an actor", "'.' separates an actor from its component")
        else:
            self.named[name.text] = (row, cls, name)
        return cls, name.text

    def _actor(self, node: Mapping, cls: Class, name: str) -> LevelActor:
        scope = self.scope
        tags: tuple[Named, ...] = ()
        if "tags" in node.values:
            found = [scope.lookup(each, "tag", scope.own.tags) for each in scope.names(node.values["tags"], "tags")]
            tags = tuple(sorted((tag for tag in found if tag), key=lambda tag: tag.name))
        has_doc = "doc" in node.values and "doc" not in cls.fields
        actor = LevelActor(cls, node, name, scope.text(node.values["doc"]) if has_doc else "", tags, [])
        self.values.patch(node, cls, cls.defaults, _ACTOR_KEYS_WITH_DOC if has_doc else _ACTOR_KEYS, (), actor.patches)
        return actor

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
