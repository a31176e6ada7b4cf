"""troupe stubs"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator

from ..diagnostics import Diagnostics
from ..sources.scanner import Scan, scan
from .files import CommandError, is_build_folder
from .loading import add_schema_arguments, load, load_and_report, wants_colour

_SUFFIXES = (".c", ".h", ".inc", ".inl", ".cc", ".cpp", ".cxx")


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Prints the functions that the schema promises and the sources lack, ready to paste."
    parser = add_parser("stubs", help="print the functions still to write", description=description)
    add_schema_arguments(parser)
    parser.add_argument(
        "--sources", nargs="+", action="extend", default=[], metavar="DIR", help="a folder of the game's C, or a file"
    )
    # What a build runs: only the report of functions that will never be called, and an error among them fails it.
    parser.add_argument("--strays", action="store_true", help=argparse.SUPPRESS)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    # A build has shown the schema's warnings already.
    schema = (arguments.strays and load(arguments.paths, Diagnostics())) or load_and_report(arguments)
    if not schema:
        return 1
    # These import Jinja, which the other commands should not pay for.
    from ..sources.promises import promises
    from ..sources.strays import find_strays

    found = scan_all(arguments.sources)
    strays = find_strays(schema, found)
    sys.stderr.writelines(each.render(wants_colour()) for each in strays)
    if arguments.strays:
        return int(any(each.severity == "error" for each in strays))
    defined = {each.name for each in found.definitions}
    sys.stdout.writelines(f"\n{each.stub()}" for each in promises(schema) if each.name not in defined)
    return 0


def scan_all(paths: list[str]) -> Scan:
    whole = Scan()
    try:
        for path in {os.path.realpath(each): each for given in paths for each in _c_files(given, set())}.values():
            with open(path, "rb") as file:
                part = scan(path, file.read().decode("utf-8-sig", errors="replace"))
            whole.definitions += part.definitions
            whole.used |= part.used
    except OSError as error:
        raise CommandError(f"cannot read {error.filename}: {error.strerror}") from None
    return whole


def _c_files(path: str, visited: set[str]) -> Iterator[str]:
    """Leaves out hidden files, generated C and the build folders inside a folder."""
    if not os.path.isdir(path):
        yield path
        return
    visited.add(os.path.realpath(path))
    for name in sorted(each for each in os.listdir(path) if not each.startswith(".")):
        inner = os.path.join(path, name)
        if os.path.isdir(inner):
            if os.path.realpath(inner) not in visited and not is_build_folder(inner):
                yield from _c_files(inner, visited)
        elif name.endswith(_SUFFIXES) and not name.endswith((".gen.c", ".gen.h")):
            yield inner
