"""Panelling for the floor, the walls and the crates."""

import math

from .palette import AMBER, CYAN
from .picture import Pixel, layers, png

_SIZE = 256
_SEAM = 0x1E2438


def _repeat(value: float, period: float) -> float:
    """The offset from the middle of the nearest cell, where cells meet at 0."""
    return value % period - period / 2


def _panel(x: float, y: float, wide: float, high: float, cut: float) -> float:
    """The distance to a rectangle of these half sizes with its corners cut."""
    dx, dy = abs(x) - wide, abs(y) - high
    return max(dx, dy, (dx + dy + cut) * math.sqrt(0.5))


def _bolts(x: float, y: float, wide: float, high: float) -> float:
    return math.hypot(abs(x) - wide, abs(y) - high) - 2.2


def floor() -> bytes:
    def paint(x: float, y: float) -> Pixel:
        u, v = _repeat(x, 128), _repeat(y, 128)
        plate = _panel(u, v, 62.5, 62.5, 9)
        pale = x * y > 0
        tread = max(_panel(u, v, 34, 34, 8), abs(_repeat(u + v, 16)) - 1.6)
        return layers(
            _SEAM,
            (0x66739A, plate),
            (0x525E80 if pale else 0x485373, plate + 1.5),
            (0x4A5576 if pale else 0x3F4967, abs(plate + 18) - 0.6 if pale else tread),
            (0x323A55, _bolts(u, v, 51, 51)),
            (CYAN, abs(x) + abs(y) - 5),
        )

    return png(_SIZE, paint)


def _light_strip(x: float, y: float) -> float:
    return _panel(_repeat(x, 128), y, 52, 3, 2)


def wall() -> bytes:
    def paint(x: float, y: float) -> Pixel:
        u, v = _repeat(x, 128), abs(y) - 71
        plate = _panel(u, v, 62, 55.5, 10)
        inset = _panel(u, v, 42, 34, 12)
        return layers(
            _SEAM,
            (0x8592B5, plate),
            (0x68759A, plate + 2),
            (0x424D6E, inset),
            (0x566286, inset + 2),
            (0x2C344E, max(_panel(u, v, 26, 15, 0), abs(_repeat(v + 5, 10)) - 1.6)),
            (0x39425F, _bolts(u, v, 51, 44)),
            (0x1C5670, _light_strip(x, y) - 3),
            (CYAN, _light_strip(x, y)),
        )

    return png(_SIZE, paint)


def crate() -> bytes:
    def paint(x: float, y: float) -> Pixel:
        face = _panel(x, y, 104, 104, 26)
        corner = 74 - min(abs(x), abs(y))
        badge = abs(x) + abs(y)
        return layers(
            0x6A7697,
            (0x414B69, _panel(x, y, 124, 124, 0)),
            (0x8C98B6, corner),
            (_SEAM, face - 3),
            (0xFFC76E, face),
            (0xF09A2A, face + 3),
            (0xCC7A1C, max(abs(abs(y) - 68) - 3, abs(x) - 70)),
            (0x2C3248, max(face + 3, abs(y) - 24, abs(_repeat(x + y, 40)) - 10)),
            (0x2C3248, (badge - 60) * 0.7),
            (AMBER, (abs(badge - 38) - 5) * 0.7),
            (0xFFF0D0, (badge - 16) * 0.7),
            (_SEAM, _bolts(x, y, 111, 111) - 2.5),
        )

    return png(_SIZE, paint)
