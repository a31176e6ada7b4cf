"""What the tests of writing back share: a schema on disk, and its values as the dump would spell them."""

import pytest

from troupe_codegen.check import check
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.model import floats
from troupe_codegen.model.declarations import ArrayOf, Field, LevelRef, ListOf, Primitive, Record, Union, Variant
from troupe_codegen.syntax import parse
from troupe_codegen.writeback import Writer


class Project:
    """The running game is built from the files as they were at the last `take_in`."""

    def __init__(self, framework, folder, *texts):
        self.framework, self.writer = framework, Writer(framework)
        self.paths = [folder / f"{number}.yaml" for number in range(len(texts))]
        self.path = self.paths[0]
        for path, text in zip(self.paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.take_in()

    @property
    def text(self):
        return self.path.read_bytes().decode()

    def take_in(self):
        self.running = {path: path.read_bytes() for path in self.paths}

    def checked(self):
        diagnostics = Diagnostics()
        roots = [root for path in self.paths for root in parse(str(path), path.read_bytes(), diagnostics) or []]
        assert not diagnostics.error_count, diagnostics.render()
        schema = check(roots, self.framework, roots[0], diagnostics)
        assert not diagnostics.error_count, diagnostics.render()
        return schema.own

    def send(self, op, whom=None, values=None, **more):
        """`whom` is a class's name, or an actor of the level `main`."""
        target = {"class": whom} if str(whom)[0].isupper() and whom is not None else {"level": "main", "actor": whom}
        listed = [{"path": path, "value": value} for path, value in (values or {}).items()]
        reply = self.writer.apply({"id": 7, "op": op, **target, "values": listed, **more}, self.running)
        assert reply["id"] == 7
        return reply

    def do(self, *arguments, **more):
        reply = self.send(*arguments, **more)
        assert reply["ok"], reply["message"]
        return reply["message"]

    def refuse(self, *arguments, **more):
        before = [path.read_bytes() for path in self.paths]
        reply = self.send(*arguments, **more)
        assert not reply["ok"] and [path.read_bytes() for path in self.paths] == before
        return reply["message"]


class Turn(list):
    """A quaternion, to the last bits of a float."""

    def __eq__(self, other):
        return any([side * each for each in self] == pytest.approx(list(other), abs=6e-7) for side in (1, -1))


def dumped(kind, value):
    if isinstance(kind, Record):
        fields = {name: field for name, field in kind.fields.items() if not field.private and not field.readonly}
        return {name: dumped(field.type, value[field]) for name, field in fields.items()}
    if isinstance(kind, Union):
        return {"kind": value.variant.name} | dumped(value.variant, value.values)
    if isinstance(kind, ListOf | ArrayOf):
        return [dumped(kind.element, item) for item in value]
    if isinstance(value, LevelRef):
        return value.row
    match isinstance(kind, Primitive) and kind.family:
        case "float":
            return floats.nearest(value)
        case "vector" | "color":
            return [floats.nearest(each) for each in value]
        case "quat":
            return Turn(value)
        case "responses":
            return {channel.name: answer for channel, answer in (value or {}).items() if answer != "ignore"}
        case "name" if kind.name == "channel" and value is None:
            return "default"
    return getattr(value, "name", value)


def dumped_actor(actor):
    values = dumped(actor.type, actor.type.defaults)
    for path, kind, value in actor.patches:
        if not isinstance(value, Variant):
            place(values, [step.name for step in path if isinstance(step, Field)], dumped(kind, value))
    return values


def place(values, names, value):
    for name in names[:-1]:
        values = values[name]
    values[names[-1]] = value
