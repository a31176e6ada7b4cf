"""C literals, comments and braces. A user's text stays text whatever it holds."""

import re
import textwrap
from collections.abc import Iterable
from functools import cache, lru_cache

from ..model import floats
from ..model.declarations import Named

WIDTH = 100
_LONGEST_LITERAL = 4095  # bytes that every C compiler must accept in one string
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_PLAIN = re.compile(r"[ !#->@-\[\]-~]*")


def string(text: str) -> str:
    """An expression for static data."""
    if len(data := text.encode()) > _LONGEST_LITERAL:
        return "(const char[])" + braces(f"'\\{byte:o}'" for byte in data + b"\0")
    if _PLAIN.fullmatch(text):
        return f'"{text}"'
    escaped = "".join(_ESCAPES.get(each) or (each if each.isprintable() else _octal(each)) for each in text)
    return '"' + re.sub(r"(?<=\?)\?", r"\\?", escaped) + '"'  # two question marks could start a trigraph


def _octal(character: str) -> str:
    return "".join(f"\\{byte:03o}" for byte in character.encode())


def single(number: float) -> str:
    """A short literal that gives exactly the float nearest to `number`."""
    # Zeros stay out of the cache, to which 0.0 and -0.0 are one key.
    return _single(number) if number else "0" if floats.is_blank(number) else "-0.0f"


@lru_cache(maxsize=4096)
def _single(number: float) -> str:
    written = repr(float(number))
    if len(written) <= 8 and "e" not in written and not floats.is_halfway(number):
        return f"{written}f"
    rounded = floats.nearest(number)
    for digits in (7, 8):
        short = float(f"{rounded:.{digits}g}")
        if floats.nearest(short) == rounded and not floats.is_halfway(short):
            return f"{short!r}f"
    return f"{float(f'{rounded:.9g}')!r}f"


def integer(number: int) -> str:
    return "INT64_MIN" if number == -(1 << 63) else f"{number}u" if number >= 1 << 63 else str(number)


def one_line(text: str) -> str:
    """Text that is safe at the end of a `//` comment."""
    if not text.isprintable():
        text = "".join(each if each.isprintable() else " " for each in text)
    text = text.rstrip()
    # A final backslash, or its trigraph, would carry the comment over the next line.
    return f"{text} //" if text.endswith(("\\", "??/")) else text


def doc(text: str, indent: str = "") -> str:
    """`///` lines, each with its line break; nothing for no text."""
    if not text:
        return ""
    lines: list[str] = []
    for line in text.strip().splitlines():
        fits = len(line) <= WIDTH
        lines += [line] if fits else textwrap.wrap(line, WIDTH, break_long_words=False, break_on_hyphens=False)
    return "".join([f"{indent}/// {one_line(line)}".rstrip() + "\n" for line in lines])


def block(parts: Iterable[str]) -> str:
    """An initializer with a line for each part."""
    body = ",\n".join(parts).replace("\n", "\n    ")
    return f"{{\n    {body},\n}}" if body else "{0}"


def braces(parts: Iterable[str]) -> str:
    """An initializer, on one line if it fits."""
    parts = list(parts)
    line = ", ".join(parts)
    if len(line) <= WIDTH - 20 and "\n" not in line:
        return f"{{{line or 0}}}"
    if parts[0].startswith(".") or (longest := max(map(len, parts))) > 24:
        return block(parts)
    step = WIDTH // (longest + 2)
    return block(", ".join(parts[at : at + step]) for at in range(0, len(parts), step))


def name(declared: Named) -> str:
    """A TrName."""
    if not declared.was:
        return f'{{.text = "{declared.name}"}}'
    was = "".join(f'"{each}", ' for each in declared.was)
    return f'{{.text = "{declared.name}", .was = (const char *const[]){{{was}NULL}}}}'


@cache
def flags(*bits: tuple[str, bool]) -> str:
    """Nothing if no bit is set."""
    return " | ".join([bit for bit, is_set in bits if is_set])
