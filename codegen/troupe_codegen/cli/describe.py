"""troupe describe"""

import argparse
import io
import os
import sys
from collections.abc import Callable

from ..model import cnames
from ..model.declarations import Class, Enum, Event, Struct, Union
from ..model.schema import Schema
from ..visible import visible_events, visible_types
from .files import CommandError
from .loading import FRAMEWORK_SCHEMA, load_and_report

_USUAL_FOLDER = "schema"


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Shows a class's fields, defaults, components and methods, and where each comes from."
    parser = add_parser("describe", help="show all that a class has", description=description)
    parser.add_argument("name", metavar="CLASS", help="a class; or a struct, union, enum or event")
    paths = f"a schema file, or a folder to search for them (default: ./{_USUAL_FOLDER}, if there is one)"
    parser.add_argument("paths", nargs="*", default=[], metavar="PATH", help=paths)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    name, paths = arguments.name, arguments.paths
    # The other commands take their paths first, so people will write them first here too.
    if paths and _is_path(name) and not _is_path(paths[-1]):
        name, paths = paths[-1], [name, *paths[:-1]]
    if not paths and os.path.isdir(_USUAL_FOLDER):
        paths = [_USUAL_FOLDER]
    paths = [each for each in paths if os.path.realpath(each) != os.path.realpath(FRAMEWORK_SCHEMA)]
    schema = load_and_report(argparse.Namespace(paths=paths or [FRAMEWORK_SCHEMA], framework=not paths))
    if schema is None:
        return 1
    from ..manual.terminal import describe

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    sys.stdout.write(describe(_find(schema, name)))
    return 0


def _is_path(word: str) -> bool:
    return not word.isidentifier() or os.path.exists(word)


def _find(schema: Schema, name: str) -> Enum | Struct | Union | Class | Event:
    known: dict[str, Enum | Struct | Union | Class | Event] = {**visible_events(schema), **visible_types(schema)}
    in_c = {cnames.type_name(each): each for each in known.values()}
    if found := known.get(name) or in_c.get(name):
        return found
    import difflib

    folded = {each.lower(): each for each in known}
    message = f"unknown class {name!r}"
    if nearest := difflib.get_close_matches(name.lower(), folded, n=1):
        message += f"; did you mean '{folded[nearest[0]]}'?"
    if not schema.game:
        message += "\nOnly the built-in classes were searched. For a game's own, name its schema: describe CLASS PATH"
    raise CommandError(message)
