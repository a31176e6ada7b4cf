"""The `troupe` command. A subcommand is a module with `register`, listed in _COMMANDS."""

import argparse
import os
import sys
from collections.abc import Callable

from .. import VERSION
from . import check, describe, dev, diff, generate, new, package, reference, schema, stubs
from .files import CommandError

_COMMANDS = (new, dev, check, generate, stubs, schema, describe, reference, diff, package)


def main(argv: list[str] | None = None) -> int:
    """Exit status 0 is success, 1 a mistake in a schema or a file that cannot be used, and 2 a wrong command line."""
    parser = argparse.ArgumentParser(prog="troupe", description="Checks Troupe schemas and compiles them to C.")
    parser.add_argument("--version", action="version", version=f"troupe {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.register(commands.add_parser)
    words, flags = dev.split_flags(sys.argv[1:] if argv is None else argv)
    arguments = parser.parse_args(words, argparse.Namespace(flags=flags))
    run: Callable[[argparse.Namespace], int] = arguments.run
    try:
        return run(arguments)
    except CommandError as error:
        print(f"troupe: error: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        pass
    except MemoryError:
        print("troupe: error: out of memory", file=sys.stderr)
    except Exception as error:
        if os.environ.get("TROUPE_DEBUG"):
            raise
        print(f"troupe: internal error: {error!r}\nThis is a bug; TROUPE_DEBUG=1 shows where.", file=sys.stderr)
    return 1
