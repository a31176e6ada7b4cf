"""Changing a level: its actors, its mode and its camera."""

from collections.abc import Callable, Iterator
from itertools import count

from ..diagnostics import quoted
from ..model import cnames
from ..model.declarations import Class
from ..model.schema import Level
from ..model.types import STRING
from ..syntax import Node
from .assignment import Assignment, Json, is_index
from .game import Game, confirm
from .grids import GridActors, from_centre
from .outline import Item
from .plain import Link, Plain, plain, written
from .refusal import Refusal
from .rewrite import Change, Rewriter
from .subjects import Subject, of_actor, of_camera, of_mode, with_tags_sorted, written_tags

# A row of the level's actors, "mode" or "camera".
Who = int | str

_SECTIONS = ("actors", "grid", "mode", "camera")


class LevelEditor:
    """Each change is checked, and then becomes `game`. `row_of` gives the row that an index in a message has now."""

    def __init__(self, game: Game, name: str, row_of: Callable[[int], int]) -> None:
        self.game, self._name, self._row_of = game, name, row_of
        self.where = ""  # of the last change
        self._added: int | None = None

    @property
    def level(self) -> Level:
        return self.game.own.levels[self._name]

    def row(self, index: Json) -> int:
        if not is_index(index):
            raise Refusal("an actor is given by its index in the level")
        row = self._row_of(index)
        row += self._added is not None and row >= self._added
        if not 0 <= row < len(self.level.actors) or index < 0:
            raise Refusal(f"level {quoted(self._name)} has no actor {index}")
        return row

    def set_values(self, who: Who, values: Json) -> None:
        subject = self._subject(who)
        new = with_tags_sorted(Assignment(self._link).apply(subject.record, subject.values, values))
        parts = subject.change(new).parts()
        if not parts:
            return
        self._name_actors({link.row for part in parts.values() for link in _links(part.new)})
        rewriter, item = self._open()
        if isinstance(who, int):
            self._put_actor(rewriter, item, who, parts)
        else:
            rewriter.put_parts(item, {who: subject.change(new)})
        aims = who == "camera" and self._node("camera", "look_at")
        self._finish(rewriter, self._contents(leaving=who), lambda: self._contents(leaving=who))
        found = self._subject(who).values
        confirm(found == (new | {"rotation": found["rotation"]} if aims else new), rewriter.document)

    def add(self, cls: Class) -> int:
        """Gives its row."""
        rewriter, item = self._open()
        document, row = rewriter.document, GridActors(self.game, self.level).first_row
        actors, entry = document.find(item, "actors"), f"type: {cls.name}"
        if actors:
            last = actors.entries[-1].value if actors.entries else None
            is_block = last and last.shape == "mapping" and not last.flow
            document.append(actors, [entry if is_block else document.braced([entry])])
        elif item.flow:
            document.append(item, [f"actors: [{document.braced([entry])}]"])
        else:
            document.append(item, [f"actors:\n{document.indent_of(item)}- {document.braced([entry])}"])
        expected = self._contents(renumber=lambda other: other + (other >= row))
        self._finish(rewriter, expected | {row: {"type": cls.name, "tags": []}}, self._contents)
        self._added = row
        return row

    def delete(self, row: int) -> None:
        for who, contents in self._contents(leaving=row).items():
            if any(link.row == row for link in _links(contents)):
                raise Refusal(f"{self.describe(row)} cannot be deleted, since {self.describe(who)} refers to it")
        rewriter, item = self._open()
        document, grid = rewriter.document, GridActors(self.game, self.level)
        if cell := grid.cell(row):
            grid.clear(document, cell)
        else:
            document.replace_entries(document.require(item, "actors"), row, row + 1, [])
        self._finish(rewriter, self._contents(row, lambda other: other - (other > row)), self._contents)

    def describe(self, who: Who) -> str:
        if isinstance(who, str):
            return f"the level's {who}"
        actor = self.level.actors[who]
        return quoted(actor.name) if actor.name else f"the {actor.type.name} on line {actor.place.line + 1}"

    def _node(self, *keys: str) -> Node | None:
        return self.game.node(self.level.place, "levels", self._name, *keys)

    def _subject(self, who: Who) -> Subject:
        if isinstance(who, int):
            return of_actor(self.level.actors[who], self.game.framework)
        return of_mode(self.level) if who == "mode" else of_camera(self.level, self.game.framework)

    def _link(self, value: Json) -> Link:
        if not isinstance(value, dict):
            return Link(self.row(value), 0)
        row = self.row(value.get("actor"))
        names = [field.name for field in self.level.actors[row].type.components]
        if value.get("component") not in names:
            raise Refusal("a schema can refer only to a component that the actor's class declares")
        return Link(row, len(names) - names[::-1].index(value["component"]))

    def _refer(self, link: Link) -> str:
        actor = self.level.actors[link.row]
        return f"{actor.name}.{actor.type.components[link.component - 1].name}" if link.component else actor.name

    def _open(self) -> tuple[Rewriter, Item]:
        level = self.level
        rewriter = self.game.rewriter(level.place, self._refer, {actor.name for actor in level.actors})
        return rewriter, rewriter.document.declaration("levels", level.name, level.place)

    def _put_actor(self, rewriter: Rewriter, level: Item, row: int, parts: dict[str, Change]) -> None:
        document, grid = rewriter.document, GridActors(self.game, self.level)
        cell, node = grid.cell(row), self.level.actors[row].place
        if "tags" in parts:
            parts["tags"] = written_tags(parts["tags"], cell.entry if cell else node)
        if cell and "transform" in parts:
            parts["transform"] = from_centre(parts["transform"], cell)
        if cell:
            rewriter.put_parts(grid.entry(document, cell), parts)
        else:
            actors = document.require(level, "actors")
            document.refuse_alias(actors)
            rewriter.put_parts(actors.entries[row].value, parts)

    def _name_actors(self, rows: set[int]) -> None:
        """Gives an `as` to each that has none."""
        actors = self.level.actors
        if nameless := sorted(row for row in rows if not actors[row].name):
            rewriter, item = self._open()
            taken = {"none", "null", *(actor.name for actor in actors)}
            for row in nameless:
                stem = cnames.snake(actors[row].type.name)
                name = next(each for n in count(1) if (each := f"{stem}_{n}" if n > 1 else stem) not in taken)
                taken.add(name)
                self._put_actor(rewriter, item, row, {"as": Change(STRING, None, None, name)})
            self._finish(rewriter, self._contents(), self._contents)

    def _contents(self, leaving: Who | None = None, renumber: Callable[[int], int] = int) -> dict[Who, Plain]:
        """All that the level says, but for names."""
        level = self.level
        options = {option.name: plain(option.type, value) for option, value in level.options.items()}
        following = [plain(patch.type, patch.value) for patch in level.camera_patches if patch.path[0].name == "target"]
        contents: dict[Who, Plain] = {
            "mode": {"type": level.mode.name, "options": options, **written(level.mode_patches)},
            "camera": {"follow": following, **written(level.camera_patches)},
        }
        for row, actor in enumerate(level.actors):
            parent = {} if actor.parent is None else {"parent": Link(actor.parent, 0)}
            tags = [tag.name for tag in actor.tags]
            contents[row] = {"type": actor.type.name, "tags": tags, **parent, **written(actor.patches)}
        return {
            renumber(who) if isinstance(who, int) else who: _renumbered(value, renumber)
            for who, value in contents.items()
            if who != leaving
        }

    def _finish(self, rewriter: Rewriter, expected: Plain, found: Callable[[], Plain]) -> None:
        document, touched = rewriter.document, {("levels", self._name, section) for section in _SECTIONS}
        self.game, self.where = self.game.after(self.level.place, document, touched), document.first_change()
        confirm(found() == expected, document)


def _links(value: Plain) -> Iterator[Link]:
    if isinstance(value, Link):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _links(part)


def _renumbered(value: Plain, renumber: Callable[[int], int]) -> Plain:
    if isinstance(value, Link):
        return Link(renumber(value.row), value.component)
    if isinstance(value, dict):
        return {key: _renumbered(part, renumber) for key, part in value.items()}
    return [_renumbered(part, renumber) for part in value] if isinstance(value, list) else value
