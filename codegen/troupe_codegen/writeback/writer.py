"""Carries out the inspector's `edit` messages.

    {"id": 1, "op": "set", "class": "Ship", "values": [{"path": "body.tint", "value": [1, 0, 0, 1]}]}
    {"id": 2, "op": "set", "level": "arena", "actor": 3, "values": [...]}     or "mode" or "camera" for the actor
    {"id": 3, "op": "add", "level": "arena", "class": "Ship", "values": [...]}
    {"id": 4, "op": "delete", "level": "arena", "actor": 3}
    {"id": 5, "op": "undo"}     or "redo"

An actor is its index in the running game's level. Values are as the dump has them, but a reference is such an index.
"""

from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from ..diagnostics import quoted
from ..model.declarations import Named
from ..model.schema import Declarations
from . import disk
from .assignment import Json
from .classes import set_defaults
from .game import Files, Game
from .history import History, Shift, Step, shifted
from .levels import LevelEditor
from .refusal import Refusal

N = TypeVar("N", bound=Named)


class Writer:
    """Each set, add or delete that is not refused is one step to undo, even if it had nothing to write."""

    def __init__(self, framework: Declarations) -> None:
        self._framework = framework
        self._history = History()
        self._game: Game | None = None

    def apply(self, edit: Json, running: Files) -> Json:
        """`running` is every schema file, as it was when the running game was built. Gives the reply."""
        edit = edit if isinstance(edit, dict) else {}
        try:
            return {"id": edit.get("id"), "ok": True, "message": self._carry_out(edit, running)}
        except Refusal as refusal:
            return {"id": edit.get("id"), "ok": False, "message": " ".join(str(refusal).splitlines())}

    def _carry_out(self, edit: Json, running: Files) -> str:
        history, operation = self._history, edit.get("op")
        if operation == "undo":
            return f"undid: {self._take_back('undo', history.done, history.undone, running)}"
        if operation == "redo":
            return f"redid: {self._take_back('redo', history.undone, history.done, running)}"
        if operation not in ("set", "add", "delete"):
            raise Refusal("an edit's 'op' is set, add, delete, undo or redo")
        game = self._on_disk(running)
        is_of_class = operation == "set" and "level" not in edit
        step, after = (self._edit_class if is_of_class else self._edit_level)(game, edit, running)
        self._write(step)
        self._game = after
        history.add(step)
        return step.what

    def _on_disk(self, running: Files) -> Game:
        files = {path: disk.read(path) for path in running}
        if not self._game or self._game.files != files:
            try:
                self._game = Game(self._framework, files, self._game)
            except Refusal as refusal:
                raise Refusal(f"the schema has changed, and has a mistake: {refusal}") from None
        return self._game

    def _edit_class(self, game: Game, edit: Json, running: Files) -> tuple[Step, Game]:
        cls = _named(edit, "class", {**self._framework.classes, **game.own.classes})
        if cls.builtin:
            raise Refusal(f"{cls.name} is built in: set this on a placed actor, or in a class that extends it")
        path = Path(cls.place.source.path)
        self._history.shifts(path, running[path], game.files[path])
        after, where = set_defaults(game, cls, edit.get("values"))
        return Step(_said(where, edit, cls.name), path, game.files[path], after.files[path]), after

    def _edit_level(self, game: Game, edit: Json, running: Files) -> tuple[Step, Game]:
        level = _named(edit, "level", game.own.levels)
        path = Path(level.place.source.path)
        shifts = self._history.shifts(path, running[path], game.files[path])
        editor = LevelEditor(game, level.name, lambda index: shifted(index, level.name, shifts))
        shift, actor = None, edit.get("actor")
        if edit["op"] == "add":
            cls = _named(edit, "class", {**self._framework.classes, **game.own.classes})
            shift = Shift(level.name, editor.add(cls), 1)
            editor.set_values(shift.row, edit.get("values", []))
            what = f"{path.name}:{editor.level.actors[shift.row].place.line + 1}: added a {cls.name}"
        elif edit["op"] == "delete":
            shift = Shift(level.name, editor.row(actor), -1)
            gone = level.actors[shift.row]
            editor.delete(shift.row)
            what = f"{editor.where}: deleted {quoted(gone.name) if gone.name else 'a ' + gone.type.name}"
        else:
            who = actor if actor in ("mode", "camera") else editor.row(actor)
            editor.set_values(who, edit.get("values"))
            owner = (
                f"the {who}" if isinstance(who, str) else level.actors[who].name or f"a {level.actors[who].type.name}"
            )
            what = _said(editor.where, edit, owner)
        return Step(what, path, game.files[path], editor.game.files[path], shift), editor.game

    def _take_back(self, verb: str, source: deque[Step], target: deque[Step], running: Files) -> str:
        if not source:
            raise Refusal(f"there is nothing to {verb}")
        step = source[-1].reversed()
        if step.before != step.after:
            if disk.read(step.path) != step.before:
                raise Refusal(f"cannot {verb}: {step.path.name} has changed since")
            files = {path: disk.read(path) for path in running} | {step.path: step.after}
            try:
                self._game = Game(self._framework, files, self._game)
            except Refusal as refusal:
                raise Refusal(f"cannot {verb}: the schema would have a mistake: {refusal}") from None
            self._write(step)
        source.pop()
        target.append(step)
        return step.what

    def _write(self, step: Step) -> None:
        if step.before != step.after:
            disk.replace(step.path, step.before, step.after)
            self._history.note_write(step)


def _named(edit: Json, key: str, table: Mapping[str, N]) -> N:
    name = edit.get(key)
    if not isinstance(name, str) or name not in table:
        raise Refusal(f"the schema has no {key} {quoted(str(name))}")
    return table[name]


def _said(where: str, edit: Json, owner: str) -> str:
    paths = ", ".join(each["path"] for each in edit["values"])
    return f"{where}: set {paths} of {owner}" if where else "the schema gives that already"
