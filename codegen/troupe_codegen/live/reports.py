"""Shows what a build had to say, in the terminal and for the picture."""

import re
import sys
from pathlib import Path

from ..cli.loading import wants_colour
from .tools import without_colour

_MOST_LINES, _MOST_COLUMNS = 40, 400
_FAULT = re.compile(r"error|undefined reference|multiple definition", re.IGNORECASE)
_PLACE = re.compile(r"(?:^|from |at )(/[^:\n]+):\d+", re.MULTILINE)
# The linker's complaint about generated code, with the line before it that names the caller.
_PROMISE = re.compile(
    r"^(?:.*: in function .*\n)?.*(?:\.gen\.c|troupe-live\.c\.o):.* undefined references? to [`'](\w+)'.*\n",
    re.MULTILINE,
)
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f]")


def show(text: str) -> None:
    sys.stderr.write(text if wants_colour() else without_colour(text))
    sys.stderr.flush()


def name_broken_promises(text: str) -> str:
    """Says once, and with no generated name or place, each function that the schema needs and no source has."""
    lines = [f"error: undefined reference to '{name}', which the schema promises\n" for name in _PROMISE.findall(text)]
    hint = "note: `troupe stubs` prints each function that is missing\n" if lines else ""
    return "".join(dict.fromkeys(lines)) + hint + _PROMISE.sub("", text)


def for_picture(text: str, project: Path) -> str:
    """From the first error on, without the warnings before it."""
    lines = without_colour(text).replace(f"{project}/", "").strip("\n").split("\n")
    first = next((number for number, line in enumerate(lines) if _FAULT.search(line) and " | " not in line), 0)
    return "\n".join(_CONTROL.sub(" ", line[:_MOST_COLUMNS]) for line in lines[first : first + _MOST_LINES])


def files_named(text: str) -> set[str]:
    """A compile that fails tells the build tool of no headers."""
    return set(_PLACE.findall(without_colour(text)))
