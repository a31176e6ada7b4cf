"""troupe check"""

import argparse
from collections.abc import Callable

from .loading import add_asset_arguments, add_schema_arguments, load_and_report


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("check", help="validate a schema", description="Reports every mistake in a schema.")
    add_schema_arguments(parser)
    add_asset_arguments(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    return 0 if load_and_report(arguments) else 1
