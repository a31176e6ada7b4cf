"""Renders the header and the source of a schema."""

import os
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

import jinja2

from .. import VERSION
from ..model import cnames
from ..model.controls import DEVICES
from ..model.declarations import ArrayOf, Class, CType, Named, Struct, Union
from ..model.schema import Schema
from ..model.types import STRING, element_of, plain_fields
from . import calls, classes, text
from .descriptors import Descriptors, list_types
from .environment import new_environment
from .initializers import Initializers, Statics
from .levels import LevelRows


def emit_blocks(schema: Schema) -> dict[str, Iterator[str]]:
    """The text of each file, by its path under the output folder. It is rendered as it is read, to spare memory."""
    stem = schema.game.name if schema.game else "framework"
    environment = _environment()
    environment.globals.update(_context(schema), header_name=f"{stem}.gen.h")
    return {
        f"{stem}.gen.h" if schema.game else f"troupe/{stem}.gen.h": _blocks(environment, "header.j2"),
        f"{stem}.gen.c": _blocks(environment, "source.j2"),
    }


def _blocks(environment: jinja2.Environment, template: str) -> Iterator[str]:
    pieces = environment.get_template(template).generate()
    while block := list(islice(pieces, 256)):
        yield "".join(block)


def _environment() -> jinja2.Environment:
    environment = new_environment()
    environment.filters.update(
        c=cnames.type_name,
        by_name=classes.by_name,
        doc=text.doc,
        tr_name=text.name,
        literal=text.string,
        single=text.single,
        braces=text.braces,
        block=text.block,
        origin=_origin,
        # Jinja's own versions of these two take options that cost more than the work.
        join=lambda parts, separator: separator.join(parts),
        indent=lambda lines, width=4: lines.replace("\n", "\n" + " " * width),
    )
    environment.tests.update(
        union=lambda each: isinstance(each, Union),
        array=lambda field: isinstance(field.type, ArrayOf),
    )
    return environment


def _origin(declared: Named) -> str:
    """Only the file's name: its folder differs from one machine to the next, and its lines with every edit."""
    return _file_name(declared.place.source.path)


@cache
def _file_name(path: str) -> str:
    return text.one_line(os.path.basename(path))


def _has_agents(schema: Schema) -> bool:
    """Whether one of the game's classes is an agent or holds one."""
    agent = schema.framework.classes.get("NavAgentComponent") if schema.framework else None
    for each in schema.own.classes.values():
        for kind in (each, *(component.type for component in each.components)):
            ancestor: object = kind
            while isinstance(ancestor, Class):
                if ancestor is agent:
                    return True
                ancestor = ancestor.parent
    return False


def _context(schema: Schema) -> dict[str, object]:
    own, framework = schema.own, schema.framework
    statics = Statics()
    initializers, descriptors = Initializers(schema, statics), Descriptors(schema, statics)
    types = dict.fromkeys(own.types())
    inherited_lists = list_types(framework.types()) if framework else {}
    lists = {name: kind for name, kind in list_types(types).items() if name not in inherited_lists}
    modes = {mode for level in own.levels.values() for mode in level.mode.lineage if mode.options}
    camera = (framework or own).compounds["Camera"]
    assert isinstance(camera, Struct)
    return {
        "version": VERSION,
        "own": own,
        "game": schema.game,
        "constant_tables": cnames.constant_tables(schema),
        "includes": sorted({kind.include for kind in map(element_of, types) if isinstance(kind, CType)} - {""}),
        "lists": lists,
        "owning_lists": {
            name: kind for name, kind in (inherited_lists | lists).items() if descriptors.owns(kind.element)
        },
        "first_event": len(framework.events) if framework else 0,
        "opened_modes": classes.by_name(modes),
        "has_agents": _has_agents(schema),
        "theme_type": (framework or own).compounds.get("MenuTheme"),
        "devices": DEVICES,
        "STRING": STRING,
        "plain_fields": plain_fields,
        "cnames": cnames,
        "calls": calls,
        "signature": cache(partial(calls.signature, schema=schema)),
        "layout": classes,
        "classes": classes.Classes(schema),
        "statics": statics,
        "define": statics.define,
        "initializers": initializers,
        "descriptors": descriptors,
        "level_rows": partial(LevelRows, camera=camera, initializers=initializers, descriptors=descriptors),
        "flags": text.flags,
        "constants": lambda kind, declared: text.braces([cnames.constant(kind, each) for each in declared]),
    }
