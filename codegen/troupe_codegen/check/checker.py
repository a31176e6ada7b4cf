"""Reads the files of a schema as one, in the order that the parts depend on each other."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from ..diagnostics import Diagnostics, Place, quoted
from ..model.declarations import Named
from ..model.schema import Declarations, Game, Schema
from ..syntax import Mapping, Node, Scalar
from . import resources
from .c_names import check_c_names
from .compounds import Compounds
from .hierarchy import declare_classes
from .level_assets import check_level_assets
from .levels import LevelReader, declare_level
from .local_fields import check_local_fields
from .members import read_members
from .menus import check_menu_items, read_theme
from .methods import read_behaviour
from .reader import Entry
from .scope import Scope
from .values import Values

_TYPE_SECTIONS = ("enums", "structs", "unions", "events", "classes")
_GAME_SECTIONS = ("game", "tags", "channels", "actions", "cues", "assets", "levels")

N = TypeVar("N", bound=Named)


def check(documents: list[Node], framework: Declarations | None, start: Place, diagnostics: Diagnostics) -> Schema:
    """Checks a game against the framework, or with None the framework itself.

    `start` is where to report what is missing altogether. The result is only fit to emit if no error was reported.
    """
    return _Checker(documents, framework, diagnostics).run(start)


class _Checker:
    def __init__(self, documents: list[Node], framework: Declarations | None, diagnostics: Diagnostics) -> None:
        self.framework = framework
        self.game_keys = [each.keys["game"] for each in documents if isinstance(each, Mapping) and "game" in each.keys]
        self.scope = scope = Scope(diagnostics, framework)
        self.values = Values(scope)
        self.compounds = Compounds(scope, self.values.written)
        self.sections: dict[str, list[Node]] = defaultdict(list)
        allowed = (*_TYPE_SECTIONS, *(_GAME_SECTIONS if framework else ["reserved"]))
        for document in documents:
            for name, node in scope.keyed(document, "a schema file", allowed).items():
                self.sections[name].append(node)

    def run(self, start: Place) -> Schema:
        scope, own = self.scope, self.scope.own
        for node in self.sections["reserved"]:
            own.reserved.update(each.text for each in scope.names(node, "types"))
        own.tags.update(sorted(scope.short_list(self.sections["tags"], "tag").items()))
        resources.read_channels(scope, self.sections["channels"])
        actions = self._entries("actions")
        own.actions.update({key.text: resources.read_action(scope, key, node) for key, node in actions})
        resources.read_vectors(scope, actions)
        own.cues.update(self._read_each("cues", resources.read_cue))
        assets = self._entries("assets")
        own.assets.update({key.text: resources.read_asset(scope, key, node) for key, node in assets})
        for key, node in assets:
            resources.read_fallbacks(scope, key, node)

        types = self._type_entries()
        for section, declare in [
            ("enums", self.compounds.declare_enum),
            ("structs", self.compounds.declare_struct),
            ("unions", self.compounds.declare_union),
            ("events", self.compounds.declare_event),
        ]:
            for key, node in types[section]:
                declare(key, node)
        classes = declare_classes(scope, types["classes"])
        levels = [declare_level(scope, key, node) for key, node in self._entries("levels")]

        self.compounds.read_fields()
        for record, _ in self.compounds.records:
            self.values.defaults(record)
        for cls, keys in classes.items():
            read_members(scope, self.values, cls, keys)
            read_behaviour(scope, cls, keys)
        check_local_fields(scope, classes, [record for record, _ in self.compounds.records])
        for level, contents in levels:
            LevelReader(scope, self.values, level).read(contents)
        check_level_assets([level for level, _ in levels], scope.diagnostics)
        scope.check_old_names([*scope.types.values(), *own.events.values()])
        for kind in ("action", "cue", "asset", "level"):
            scope.check_old_names(own.name_tables()[kind].values())

        schema = Schema(own, self.framework, self._read_game(start) if self.framework else None)
        check_c_names(schema, scope.diagnostics)
        return schema

    def _entries(self, section: str) -> list[Entry]:
        """One section of all the files, by name."""
        found: dict[str, Entry] = {}
        for node in self.sections[section]:
            for key, value in self.scope.entries(node, "keys" if section == "game" else section):
                self._claim(found, key, value)
        return [found[name] for name in sorted(found)]

    def _claim(self, found: dict[str, Entry], key: Scalar, value: Node) -> bool:
        if key.text not in found:
            found[key.text] = (key, value)
            return True
        first, second = sorted((found[key.text][0], key), key=lambda each: each.order)
        self.scope.error(second, f"{quoted(key.text)} is declared twice", note=(first, "first declared here"))
        return False

    def _read_each(self, section: str, read: Callable[[Scope, Scalar, Node], N]) -> dict[str, N]:
        return {key.text: read(self.scope, key, node) for key, node in self._entries(section)}

    def _type_entries(self) -> dict[str, list[Entry]]:
        """Enums, structs, unions, events and classes share one set of names."""
        found: dict[str, Entry] = {}
        return {
            section: [
                entry for entry in self._entries(section) if self._is_free(entry[0]) and self._claim(found, *entry)
            ]
            for section in _TYPE_SECTIONS
        }

    def _is_free(self, key: Scalar) -> bool:
        scope, name = self.scope, key.text
        if name in scope.type_words or name in ("ref", "class", "list"):
            scope.error(key, f"'{name}' is a built-in type", "choose another name")
        elif self.framework and name in self.framework.reserved:
            other = scope.types.get(name) or scope.events.get(name)
            note = (other.place, "declared here") if other else None
            scope.error(key, f"'{name}' is built in", "choose another name", note)
        else:
            return True
        return False

    def _read_game(self, start: Place) -> Game | None:
        nodes = self.sections["game"]
        merged = Mapping(start.source, start.line, start.column)
        for key, value in self._entries("game"):
            merged.keys[key.text], merged.values[key.text] = key, value
        keys = self.scope.keyed(merged, "game", resources.GAME_KEYS)
        # A key that seems to be missing may be one of those just reported.
        understood = len(keys) == len(merged.keys) and all(isinstance(each, Mapping) for each in nodes)
        game = resources.read_game(self.scope, self.game_keys[0] if self.game_keys else start, keys, understood)
        theme = read_theme(self.scope, self.values, keys.get("menu_theme"))
        if game:
            game.menu_theme = theme
            check_menu_items(self.scope, self.values, game.instance)
        return game
