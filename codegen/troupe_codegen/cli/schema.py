"""troupe schema"""

import argparse
import sys
from collections.abc import Callable

from .files import write_if_changed
from .loading import add_schema_arguments, load_and_report


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Writes a JSON Schema with which an editor completes and validates this game's files."
    parser = add_parser("schema", help="write a JSON Schema for editors", description=description)
    add_schema_arguments(parser)
    parser.add_argument("--out", metavar="FILE", help="the file to write, if it would change (default: print it)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    schema = load_and_report(arguments)
    if schema is None:
        return 1
    import json

    from ..editor import json_schema

    text = json.dumps(json_schema(schema), indent=1) + "\n"
    if arguments.out in (None, "-"):
        sys.stdout.write(text)
    else:
        write_if_changed(arguments.out, text)
    return 0
