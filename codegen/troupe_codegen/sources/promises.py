"""The functions that a schema leaves for the game to write, each with a body to start from."""

from collections.abc import Iterator
from typing import NamedTuple

from ..emit.calls import signature
from ..model import cnames
from ..model.declarations import Class, Event, Method
from ..model.schema import Schema


class Promise(NamedTuple):
    name: str
    head: str
    body: list[str]

    def stub(self) -> str:
        return "".join([f"{self.head} {{\n", *(f"    {line}\n" for line in self.body), "}\n"])


def promises(schema: Schema) -> Iterator[Promise]:
    for cls in schema.own.classes.values():
        methods = [method for method in (*cls.overrides, *cls.own_methods) if cls.implementers[method] is cls]
        yield from (_method(schema, cls, method) for method in methods)
        yield from (_handler(cls, event) for event in cls.listens)
    for level in schema.own.levels.values():
        if level.load:
            name = cnames.level_function(level, "load")
            yield Promise(name, f"void {name}(TrEngine *engine)", ["(void)engine;"])


def _method(schema: Schema, cls: Class, method: Method) -> Promise:
    parts = signature(method, schema)
    name = cnames.impl(cls, method)
    inherited = cls.parent and cls.parent.implementers.get(method)
    if inherited and not method.chained and not (inherited.builtin and method.empty):
        # Until it is filled in, an override keeps what the parent does.
        body = [f"{parts.result}{cnames.call(cls, method)}_super(self{parts.arguments});"]
    else:
        body = [f"(void){each};" for each in ("self", *parts.names)]
        body += [f"return {parts.zero};"] if method.returns else []
    return Promise(name, parts.declare(name, cnames.type_name(cls)), body)


def _handler(cls: Class, event: Event) -> Promise:
    name = cnames.handler(cls, event)
    head = f"void {name}({cnames.type_name(cls)} *self, const {cnames.type_name(event)} *event)"
    if cls.parent and event in cls.parent.listeners:
        return Promise(name, head, [f"{name}_super(self, event);"])
    return Promise(name, head, ["(void)self;", "(void)event;"])
