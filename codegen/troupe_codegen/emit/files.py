"""Renders the header and the source of a schema."""

import os
from functools import cache, partial

import jinja2

from .. import VERSION
from ..model import cnames
from ..model.controls import DEVICES
from ..model.declarations import ArrayOf, Class, CType, Named, Union
from ..model.schema import Schema
from ..model.types import STRING, element_of, plain_fields
from . import calls, classes, text
from .descriptors import Descriptors, list_types
from .environment import new_environment
from .initializers import Initializers, Statics
from .levels import LevelRows


def emit(schema: Schema) -> dict[str, str]:
    """The text of each file, by its path under the output folder."""
    stem = schema.game.name if schema.game else "framework"
    environment = _environment()
    environment.globals.update(_context(schema), header_name=f"{stem}.gen.h")
    return {
        f"{stem}.gen.h" if schema.game else f"troupe/{stem}.gen.h": environment.get_template("header.j2").render(),
        f"{stem}.gen.c": environment.get_template("source.j2").render(),
    }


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
    )
    environment.tests.update(
        union=lambda each: isinstance(each, Union),
        component=lambda field: isinstance(field.type, Class),
        array=lambda field: isinstance(field.type, ArrayOf),
    )
    return environment


def _origin(declared: Named) -> str:
    """Only the file's name: its folder differs from one machine to the next, and its lines with every edit."""
    return text.one_line(os.path.basename(declared.place.source.path))


def _context(schema: Schema) -> dict[str, object]:
    own, framework = schema.own, schema.framework
    statics = Statics()
    initializers, descriptors = Initializers(schema, statics), Descriptors(schema, statics)
    inherited_lists = list_types(framework) if framework else {}
    lists = {name: kind for name, kind in list_types(own).items() if name not in inherited_lists}
    modes = {level.mode for level in own.levels.values() if level.mode.options}
    return {
        "version": VERSION,
        "own": own,
        "game": schema.game,
        "constant_tables": cnames.constant_tables(schema),
        "includes": sorted({kind.include for kind in map(element_of, own.types()) if isinstance(kind, CType)} - {""}),
        "lists": lists,
        "owning_lists": {
            name: kind for name, kind in (inherited_lists | lists).items() if descriptors.owns(kind.element)
        },
        "first_event": len(framework.events) if framework else 0,
        "opened_modes": classes.by_name(modes),
        "devices": DEVICES,
        "STRING": STRING,
        "plain_fields": plain_fields,
        "cnames": cnames,
        "calls": calls,
        "signature": cache(partial(calls.signature, schema=schema)),
        "layout": classes,
        "classes": classes.Classes(schema),
        "statics": statics,
        "initializers": initializers,
        "descriptors": descriptors,
        "level_rows": partial(LevelRows, initializers=initializers, descriptors=descriptors),
        "flags": text.flags,
        "constants": lambda kind, declared: text.braces(cnames.constant(kind, each) for each in declared),
    }
