"""`troupe diff`: the objects and fields in which two dumps, or two saves, differ."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from ..save_shape import comparable
from ..state_diff import Json, Number, differences
from .files import CommandError

SAME, DIFFERENT, TROUBLE = 0, 1, 2
_SAVE_VERSION = 2
_MAX_BYTES = 1 << 30


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "diff",
        help="name the objects and fields in which two dumps or two saves differ",
        description="Compares two dumps or two saves. Exits with 0 if they are the same, 1 if not, and 2 on trouble.",
    )
    parser.add_argument("first", metavar="A", type=Path)
    parser.add_argument("second", metavar="B", type=Path)
    parser.set_defaults(run=_run)


def _parse(path: Path) -> Json:
    try:
        with path.open("rb") as file:
            text = file.read(_MAX_BYTES + 1)
        if len(text) > _MAX_BYTES:
            raise CommandError(f"{path} is larger than the limit of {_MAX_BYTES >> 20} MiB")
        if text.startswith(b"TRREPLAY"):
            raise CommandError(f"{path} is a recording: replay it with --dump or --save, and compare those")
        document: Json = json.loads(text, parse_int=Number, parse_float=Number, parse_constant=Number)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise CommandError(f"{path} is cut short, damaged, or neither a dump nor a save: {error}") from error
    except RecursionError as error:
        raise CommandError(f"{path} is nested too deeply to be a dump or a save") from error
    return document


def _load(path: Path) -> tuple[str, dict[str, Json]]:
    """Gives what kind of file it is, and the state in it."""
    document = _parse(path)
    if isinstance(document, dict) and "troupe_save" in document:
        if document["troupe_save"] not in [Number(str(each + 1)) for each in range(_SAVE_VERSION)]:
            raise CommandError(
                f"{path} is not a save of version 1 to {_SAVE_VERSION}, the newest that this troupe reads"
            )
        return "save", document
    if isinstance(document, dict) and {"level", "frame", "actors"} <= document.keys():
        return "dump", document
    raise CommandError(f"{path} is neither a dump nor a save")


def _compare(first: Path, second: Path) -> list[str]:
    (first_kind, before), (second_kind, after) = _load(first), _load(second)
    if first_kind != second_kind:
        raise CommandError(f"{first} is a {first_kind} and {second} is a {second_kind}: give two of a kind")
    try:
        if first_kind == "save":
            before, after = comparable(before, after)
        return list(differences(before, after, (str(first), str(second))))
    except RecursionError as error:
        raise CommandError(f"{first} and {second} are nested too deeply to compare") from error


def _run(arguments: argparse.Namespace) -> int:
    try:
        lines = _compare(arguments.first, arguments.second)
    except CommandError as error:
        print(f"troupe: error: {error}", file=sys.stderr)
        return TROUBLE
    encoding = sys.stdout.encoding
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding))
    return DIFFERENT if lines else SAME
