"""troupe generate"""

import argparse
import os
from collections.abc import Callable

from .files import remove_stale, write_together
from .loading import add_asset_arguments, add_schema_arguments, load_and_report


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Writes NAME.gen.h and NAME.gen.c, and leaves alone a file whose text would not change."
    parser = add_parser("generate", help="write the C for a schema", description=description)
    add_schema_arguments(parser)
    add_asset_arguments(parser)
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder to write to")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    schema = load_and_report(arguments)
    if schema is None:
        return 1
    # Importing Jinja takes longer than checking most schemas, so only this command pays for it.
    from ..emit import emit_blocks

    files = emit_blocks(schema)
    write_together({os.path.join(arguments.out, name): blocks for name, blocks in files.items()})
    remove_stale(arguments.out or ".", files)
    return 0
