"""Places in schema files, and the errors and warnings that point at them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

MAX_SHOWN = 200
_EXCERPT_WIDTH = 120
_MAX_SUGGESTIONS = 50
_LOOKALIKE = re.compile("[\xa0\u2000-\u200d\u2010-\u2014\u2018-\u201e\u202f\u2212\u3000\ufeff\uff0c\uff1a]")
_COLOURS = {"error": "1;31", "warning": "1;35", "note": "1;36"}


@dataclass(eq=False)
class Source:
    """One schema file."""

    path: str
    text: str
    builtin: bool = False

    @cached_property
    def lines(self) -> list[str]:
        # The breaks that YAML counts, which are fewer than str.splitlines knows.
        return re.split("\r\n|[\n\r\x85\u2028\u2029]", self.text)


class Place:
    """A position in a source. Lines and columns count from 0, in characters."""

    __slots__ = ("column", "line", "source")

    def __init__(self, source: Source, line: int, column: int) -> None:
        self.source = source
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line + 1}:{self.column + 1}"

    @property
    def width(self) -> int:
        """How many characters to underline."""
        return 1

    @property
    def order(self) -> tuple[bool, str, int, int]:
        """Sorts places as a reader meets them, the framework's first."""
        return (not self.source.builtin, self.source.path, self.line, self.column)


Note = tuple[Place, str]


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    place: Place
    message: str
    hint: str = ""
    note: Note | None = None

    def render(self, colour: bool) -> str:
        text = _render(self.severity, self.place, self.message, self.hint, colour)
        return text + _render("note", *self.note, "", colour) if self.note else text


class Diagnostics:
    """Collects what is wrong with a schema, so that one run reports all of it."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Diagnostic] = {}
        self._suggestions = 0
        self.error_count = 0

    def error(self, place: Place, message: str, hint: str = "", note: Note | None = None) -> None:
        self.error_count += 1
        hint = _lookalike(place) or hint
        self._add(Diagnostic("error", place, message, hint, note))

    def warning(self, place: Place, message: str, hint: str = "") -> None:
        self._add(Diagnostic("warning", place, message, hint))

    def unknown(self, place: Place, message: str, name: str, known: Iterable[str], otherwise: str = "") -> None:
        """Reports a name that means nothing here, with the nearest one that does."""
        # Searching is slow, and a schema with this many typos has a single cause.
        self._suggestions += 1
        hint = _suggest(name, sorted(known), otherwise) if self._suggestions <= _MAX_SUGGESTIONS else otherwise
        self.error(place, message, hint)

    def sorted(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda each: (each.place.order, each.message))

    def render(self, colour: bool = False) -> str:
        found = self.sorted()
        if len(found) <= MAX_SHOWN:
            return "".join(each.render(colour) for each in found)
        found.sort(key=lambda each: each.severity != "error")
        shown = "".join(each.render(colour) for each in found[:MAX_SHOWN])
        return f"{shown}... and {len(found) - MAX_SHOWN} more\n"

    def _add(self, diagnostic: Diagnostic) -> None:
        # An alias brings one mistake to many places; it is still one mistake.
        self._found.setdefault((str(diagnostic.place), diagnostic.message), diagnostic)


def quoted(text: str) -> str:
    """A user's text as it appears in a message."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def _lookalike(place: Place) -> str:
    """Text pasted from a page or a word processor fails for a reason that cannot be seen."""
    lines = place.source.lines
    line = lines[place.line] if place.line < len(lines) else ""
    written = line[place.column : place.column + min(place.width, _EXCERPT_WIDTH)]
    if found := _LOOKALIKE.search(written) or _LOOKALIKE.match(line[:_EXCERPT_WIDTH].lstrip(" ")):
        import unicodedata

        return f"this holds U+{ord(found[0]):04X}, {unicodedata.name(found[0]).lower()}: retype it in plain ASCII"
    return ""


def _suggest(name: str, known: list[str], otherwise: str) -> str:
    import difflib

    def fold(text: str) -> str:
        return text[:80].lower().replace("_", "")

    folded = {fold(each): each for each in reversed(known) if each != name}
    longer = sorted((each for each in folded if len(name) > 3 and each.startswith(fold(name))), key=len)
    for match in difflib.get_close_matches(fold(name), folded, n=1, cutoff=0.6) or longer:
        return f"did you mean '{folded[match]}'?"
    if otherwise or not 0 < len(known) <= 14:
        return otherwise
    return "expected " + (known[0] if len(known) == 1 else "one of: " + ", ".join(known))


def _printable(text: str) -> str:
    """Keeps a schema's control characters from reaching the terminal."""
    return text if text.isprintable() else "".join(each if each.isprintable() else "\ufffd" for each in text)


def _columns(text: str) -> int:
    import unicodedata

    return sum(2 if unicodedata.east_asian_width(each) in "WF" else not unicodedata.combining(each) for each in text)


def _render(severity: str, place: Place, message: str, hint: str, colour: bool) -> str:
    def paint(code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if colour else text

    heading = f"{paint('1', f'{place}:')} {paint(_COLOURS[severity], f'{severity}:')} {_printable(message)}\n"
    lines = place.source.lines
    line = lines[place.line] if place.line < len(lines) else ""
    start = max(0, place.column - _EXCERPT_WIDTH // 2) if len(line) > _EXCERPT_WIDTH else 0
    excerpt = _printable(line[start : start + _EXCERPT_WIDTH].replace("\t", " "))
    column = place.column - start
    if start:
        excerpt, column = "..." + excerpt, column + 3
    underline = "^" + "~" * (_columns(excerpt[column : column + place.width]) - 1)
    if start + _EXCERPT_WIDTH < len(line):
        excerpt += "..."
    number = f"{place.line + 1:5}"
    pointer = " " * _columns(excerpt[:column]) + paint("1;32", f"{underline} {_printable(hint)}".rstrip())
    return f"{heading}{number} | {excerpt}\n{' ' * len(number)} | {pointer}\n"
