"""Numbers, vectors, rotations and colours. Each reader reports a mistake and returns None."""

import math
import re

from ..diagnostics import quoted
from ..model import floats
from ..model.declarations import Measure
from ..syntax import Mapping, Node, Scalar, Sequence
from .reader import Reader, describe

IDENTITY = (0.0, 0.0, 0.0, 1.0)

_INTEGER = re.compile("[-+]?(?:[0-9]+|(0[xX][0-9a-fA-F]+))")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_NOT_ZERO = re.compile("[-+0.]*[1-9]")
_COLOUR = re.compile("#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_LONGEST_INTEGER = 200
# Some keyboards have only the ordinal sign, which looks the same.
DEGREES = r" *(°|º|[dD][eE][gG]([sS]|[rR][eE][eE][sS]?)?)"
_ANGLE = re.compile(f"({_NUMBER.pattern}){DEGREES}")
_PLAIN = Measure()

Floats = tuple[float, ...]


def _integer(text: str) -> int | None:
    found = _INTEGER.fullmatch(text)
    return int(text, 16 if found[1] else 10) if found and len(text) <= _LONGEST_INTEGER else None


def read_integer(reader: Reader, node: Node, what: str, limits: tuple[int, int]) -> int | None:
    value = _integer(node.text) if isinstance(node, Scalar) else None
    if value is None or not isinstance(node, Scalar):
        reader.expected(node, "an integer", "integers are decimal or 0x hex")
    elif not limits[0] <= value <= limits[1]:
        reader.error(node, f"{quoted(node.text)} is out of range for {what}: {limits[0]} to {limits[1]}")
    else:
        return value
    return None


def read_number(reader: Reader, node: Node, double: bool = False, measure: Measure | None = _PLAIN) -> float | None:
    """With no `measure` the number is a game's own, and an angle in it becomes radians."""
    text = node.text if isinstance(node, Scalar) else ""
    if angle := _ANGLE.fullmatch(text):
        if measure and not measure.unit:
            reader.error(node, f"{quoted(text)} is an angle, and this is not", f"write {angle[1]}")
            return None
        in_degrees = (measure and measure.unit == "degrees") or math.isinf(float(angle[1]))
        text = angle[1] if in_degrees else repr(math.radians(float(angle[1])))
    value = _read_plain_number(reader, node, text, double)
    if value is None or measure is None or measure.least <= value <= (measure.most if angle else measure.highest):
        return value
    hint = ""
    if measure.unit == "radians" and not angle and measure.least <= math.radians(value) <= measure.most:
        hint = f"a bare number is in radians: did you mean {text} deg?"
    elif measure.most == 1 and 2 <= value <= 100:
        hint = f"did you mean {value / 100:g}?"
    reader.error(node, f"{describe(node)} is out of range: {measure.span}", hint)
    return None


def _read_plain_number(reader: Reader, node: Node, text: str, double: bool) -> float | None:
    if not _NUMBER.fullmatch(text):
        whole = _integer(text)
        if whole is None:
            reader.expected(node, "a number", _number_hint(text))
            return None
        text = str(whole)
    value = float(text)
    if floats.UNDERFLOW < abs(value) < floats.OVERFLOW:
        return floats.break_tie(value, text) if not double and floats.is_halfway(value) else value
    what = "double" if double else "float"
    if abs(value) >= (math.inf if double else floats.OVERFLOW):
        reader.error(node, f"{describe(node)} is out of range for a {what}")
    elif abs(value) <= (0 if double else floats.UNDERFLOW) and _NOT_ZERO.match(text):
        reader.diagnostics.warning(node, f"{describe(node)} is too small for a {what}, and becomes 0", "write 0")
        return math.copysign(0, value)
    else:
        return value
    return None


def _number_hint(text: str) -> str:
    if _NUMBER.fullmatch(text.rstrip("fF")):
        return f"write {text.rstrip('fF')}"
    if _NUMBER.fullmatch(re.sub("[,_ ']", "", text)):
        return "'.' is the decimal point, and digits are not grouped"
    return ""


def read_vector(reader: Reader, node: Node, what: str, length: int, measure: Measure | None = _PLAIN) -> Floats | None:
    if not isinstance(node, Sequence):
        reader.expected(node, f"a list of {length} numbers for a {what}", f"write [{', '.join('xyzw'[:length])}]")
        return None
    if len(node.items) != length:
        reader.error(node, f"a {what} has {length} numbers, not {len(node.items)}")
        return None
    numbers = []
    for item in node.items:
        if (number := read_number(reader, item, False, measure)) is not None:
            numbers.append(number)
    return tuple(numbers) if len(numbers) == length else None


def read_colour(reader: Reader, node: Node) -> Floats | None:
    if isinstance(node, Scalar) and (found := _COLOUR.fullmatch(node.text)):
        digits = found[1] if len(found[1]) > 4 else "".join(each * 2 for each in found[1])
        return tuple([each / 255 for each in bytes.fromhex(digits.ljust(8, "f"))])
    if isinstance(node, Sequence) and len(node.items) in (3, 4):
        parts = read_vector(reader, node, "colour", len(node.items))
        if parts and not all(0 <= each <= 1 for each in parts):
            reader.error(node, "the parts of a colour run from 0 to 1", 'or write "#rrggbb"')
            return None
        return parts and (*parts, 1.0)[:4]
    reader.expected(node, "a colour", 'write "#rgb", "#rrggbb", "#rrggbbaa", or 3 or 4 numbers from 0 to 1')
    return None


def read_rotation(reader: Reader, node: Node) -> Floats | None:
    if isinstance(node, Mapping):
        return _read_angles(reader, node)
    if not isinstance(node, Sequence) or len(node.items) != 4:
        hint = "write [x, y, z, w], { yaw, pitch, roll } in degrees, or { facing: [x, y, z] }"
        if isinstance(node, Sequence):
            reader.error(node, f"a rotation written as a list has 4 numbers, not {len(node.items)}", hint)
        else:
            reader.expected(node, "a rotation", hint)
        return None
    parts = read_vector(reader, node, "rotation", 4)
    if parts is None:
        return None
    length = math.hypot(*parts)
    if not length:
        reader.error(node, "four zeros are no rotation", "the identity is [0, 0, 0, 1]")
        return None
    return parts if abs(length - 1) < 1e-7 else tuple([each / length for each in parts])


def _read_angles(reader: Reader, node: Mapping) -> Floats | None:
    keys = reader.keyed(node, "a rotation", ("yaw", "pitch", "roll", "facing"))
    if "facing" not in keys:
        degrees = [
            read_number(reader, keys[name], False, Measure("degrees")) if name in keys else 0
            for name in ("yaw", "pitch", "roll")
        ]
        return from_euler(*[math.radians(each or 0) for each in degrees])
    if len(keys) > 1:
        reader.error(node.keys["facing"], "a rotation has either 'facing' or angles, not both")
    direction = read_vector(reader, keys["facing"], "direction", 3)
    if direction is None:
        return None
    return facing(direction)


def facing(direction: Floats) -> Floats:
    """The upright rotation whose forward axis lies along a direction."""
    x, y, z = direction
    return from_euler(math.atan2(-x, -z) if x or z else 0, math.atan2(y, math.hypot(x, z)), 0)


def from_euler(yaw: float, pitch: float, roll: float) -> Floats:
    """Yaw about Y, then pitch about X, then roll about Z, in the body's axes."""
    cy, cp, cr = math.cos(yaw / 2), math.cos(pitch / 2), math.cos(roll / 2)
    sy, sp, sr = math.sin(yaw / 2), math.sin(pitch / 2), math.sin(roll / 2)
    x, y = sp * cy * cr + cp * sy * sr, cp * sy * cr - sp * cy * sr
    z, w = cp * cy * sr - sp * sy * cr, cp * cy * cr + sp * sy * sr
    # Rounding makes a half turn exact, and hides the last digit in which maths libraries differ.
    return tuple([round(each, 12) or 0.0 for each in (x, y, z, w)])
