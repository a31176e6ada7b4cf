"""From the paths on a command line to a checked schema."""

import argparse
import os
import sys
from collections.abc import Mapping

from ..check import check
from ..check.asset_files import check_asset_files
from ..check.docs import check_docs
from ..diagnostics import Diagnostics, Place, Source
from ..model.schema import Declarations, Schema
from ..syntax import parse
from .files import CommandError, find_schemas, read_schema

FRAMEWORK_SCHEMA = os.path.normpath(os.path.join(os.path.realpath(__file__), "../../../../schema"))


def add_schema_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a schema file, or a folder to search for them")
    parser.add_argument("--framework", action="store_true", help=argparse.SUPPRESS)


def add_asset_arguments(parser: argparse.ArgumentParser) -> None:
    about = "an asset folder in which to look for the files that the schema names; may be repeated"
    parser.add_argument("--assets", action="append", metavar="DIR", help=about)
    parser.add_argument("--no-assets", action="store_const", const=[], dest="assets", help=argparse.SUPPRESS)


def load(paths: list[str], diagnostics: Diagnostics, as_framework: bool = False) -> Schema | None:
    """The schema in these files and folders, or None if it has errors."""
    if as_framework:
        return _load(paths, None, diagnostics)
    framework = _load([FRAMEWORK_SCHEMA], None, diagnostics)
    return framework and _load(paths, framework.own, diagnostics)


def wants_colour() -> bool:
    return sys.stderr.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def load_and_report(arguments: argparse.Namespace) -> Schema | None:
    diagnostics = Diagnostics()
    schema = load(arguments.paths, diagnostics, arguments.framework)
    if schema and arguments.framework:
        check_docs(schema.own, diagnostics)
    folders: list[str] | None = getattr(arguments, "assets", None)
    for folder in folders or []:
        if not os.path.isdir(folder):
            raise CommandError(f"--assets must name a folder, and '{folder}' is not one")
    if schema and folders is not None:
        check_asset_files(schema, folders, diagnostics)
    sys.stderr.write(diagnostics.render(wants_colour()))
    return None if diagnostics.error_count else schema


def _load(paths: list[str], framework: Declarations | None, diagnostics: Diagnostics) -> Schema | None:
    return check_files({path: read_schema(path) for path in find_schemas(paths)}, framework, diagnostics)


def load_framework() -> Declarations:
    diagnostics = Diagnostics()
    if not (schema := _load([FRAMEWORK_SCHEMA], None, diagnostics)):
        raise CommandError(f"Troupe's own schema is damaged:\n{diagnostics.render()}")
    return schema.own


def check_files(files: Mapping[str, bytes], framework: Declarations | None, diagnostics: Diagnostics) -> Schema | None:
    parsed = [parse(path, data, diagnostics, builtin=framework is None) for path, data in files.items()]
    if None in parsed:
        # Without the whole schema, every use of what that file declares would look like a mistake.
        return None
    documents = [document for each in parsed for document in each or []]
    start = documents[0] if documents else Place(Source(next(iter(files)), ""), 0, 0)
    schema = check(documents, framework, start, diagnostics)
    return None if diagnostics.error_count else schema
