"""troupe reference, which writes docs/classes.md. It is for Troupe's own use, so the help leaves it out."""

import argparse
from collections.abc import Callable

from .files import write_if_changed
from .loading import FRAMEWORK_SCHEMA, load_and_report


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("reference", description="Writes the reference of the built-in classes.")
    parser.add_argument("--out", required=True, metavar="FILE", help="the file to write")
    parser.set_defaults(run=run, paths=[FRAMEWORK_SCHEMA], framework=True)


def run(arguments: argparse.Namespace) -> int:
    schema = load_and_report(arguments)
    if schema is None:
        return 1
    from ..manual.reference import reference

    write_if_changed(arguments.out, reference(schema.own))
    return 0
