"""Scalars as text: in the style of the one that they replace, and with the fewest digits that read back exactly."""

import math
import re
from collections.abc import Iterator

from ..check.scalars import DEGREES
from ..model import floats
from ..model.declarations import Measure

_NEEDS_NO_QUOTES = re.compile(r"(?:[^-?:,\[\]{}#&*!|>'\"%@` ]|-(?=[\w.]))(?:[^:#]|:(?=[^ ])|(?<! )#)*(?<! )")
_ENDS_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r", '"': '\\"', "\\": "\\\\"}
_MOST_DIGITS = 17
_TIDY_ANGLE = len("-123.45")


def quote(text: str, style: str, in_flow: bool) -> str:
    """In that quote, or with none, if it can be."""
    if text.isprintable():
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        if not style and _NEEDS_NO_QUOTES.fullmatch(text) and not (in_flow and _ENDS_IN_FLOW.search(text)):
            return text
    return '"' + "".join(map(_escape, text)) + '"'


def _escape(character: str) -> str:
    code = ord(character)
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def block_lines(text: str, style: str) -> list[str] | None:
    """The lines of a block scalar that holds it, less one last line end; None if no plain block can."""
    body = text.removesuffix("\n")
    lines = body.split("\n")
    if not lines[0][:1].strip() or not lines[-1].strip() or not all(line.isprintable() for line in lines):
        return None
    if style == "|":
        return lines
    return None if any(line.startswith(" ") for line in lines) else re.sub("\n+", "\\g<0>\n", body).split("\n")


def roundings(number: float) -> Iterator[float]:
    """To ever more digits, ending with the number itself."""
    return (float(f"{number:.{digits}g}") for digits in range(1, _MOST_DIGITS + 1))


def decimal(number: float) -> str:
    return repr(number or 0.0).removesuffix(".0")


def reads_as(number: float, wanted: float, double: bool) -> bool:
    if double:
        return number == wanted
    return abs(number) < floats.OVERFLOW and not floats.is_halfway(number) and floats.nearest(number) == wanted


def number(value: float, double: bool, measure: Measure | None, was: str | None) -> str:
    digits = decimal(next(each for each in roundings(value) if reads_as(each, value, double)))
    unit = re.search(f"{DEGREES}$", was or "")
    if measure and measure.unit == "degrees":
        return digits + (unit[0] if unit else "")
    if unit or (was is None and measure and measure.unit == "radians" and value):
        angles = (each for each in roundings(math.degrees(value)) if abs(each) < floats.OVERFLOW)
        angle = next((each for each in angles if reads_as(math.radians(each), value, double)), None)
        fits = angle is not None and not (measure and math.radians(angle) > measure.most)
        if angle is not None and fits and (unit or len(decimal(angle)) <= _TIDY_ANGLE):
            return decimal(angle) + (unit[0] if unit else " deg")
    return digits


def integer(value: int, was: str) -> str:
    if found := re.fullmatch("[-+]?(0[xX])(.+)", was):
        width = len(found[2]) if found[2].startswith("0") else 1
        return f"{'-' * (value < 0)}{found[1]}{abs(value):0{width}{'X' if found[2].isupper() else 'x'}}"
    return str(value)


def flag(value: bool, was: str) -> str:
    return str(value).upper() if was.isupper() else str(value) if was.istitle() else str(value).lower()


def hex_colour(parts: list[float], was: str) -> str | None:
    """None if it lies between those that hex can spell."""
    levels = [round(each * 255) for each in parts]
    if not all(0 <= level <= 255 for level in levels) or [floats.nearest(level / 255) for level in levels] != parts:
        return None
    has_alpha = levels[3] != 255 or len(was) in (len("#rgba"), len("#rrggbbaa"))
    digits = bytes(levels[: 3 + has_alpha]).hex()
    if len(was) in (len("#rgb"), len("#rgba")) and digits[::2] == digits[1::2]:
        digits = digits[::2]
    return "#" + (digits.upper() if was.isupper() else digits)
