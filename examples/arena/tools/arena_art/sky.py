"""A city at dusk under a ringed planet, as an equirectangular picture with the horizon across its middle."""

import math
import random
from itertools import pairwise, product

from .maths import clamp, ease, mix
from .palette import AMBER, CYAN, channels
from .picture import Pixel, blend, coverage, encode, pack

_WIDTH, _HEIGHT = 2048, 1024
_HORIZON = _HEIGHT // 2
_PIXELS_PER_DEGREE = _HEIGHT / 180

# Degrees above the horizon, and the colour there.
_DUSK = [(-8, 0x1A2140), (0, 0xFFB070), (6, 0xF28C70), (13, 0xA8608C), (23, 0x504684), (40, 0x252C5C), (90, 0x10152E)]

_Rows = list[bytearray]


def _air(y: int) -> Pixel:
    elevation = (_HORIZON - y) / _PIXELS_PER_DEGREE
    pixel: Pixel = list(channels(_DUSK[0][1]))
    for (low, _), (high, color) in pairwise(_DUSK):
        pixel = blend(pixel, color, clamp((elevation - low) / (high - low)))
    return pixel


def _dab(rows: _Rows, x: int, y: int, color: int, share: float) -> None:
    rows[y][3 * x : 3 * x + 3] = pack(blend(rows[y][3 * x : 3 * x + 3], color, share))


def _pick(generator: random.Random, low: float, high: float) -> int:
    # random() is the one method whose sequence Python promises to keep.
    return int(mix(low, high, generator.random()))


def _stars(rows: _Rows, generator: random.Random) -> None:
    for _ in range(900):
        x, y = _pick(generator, 0, _WIDTH), _pick(generator, 150, _HORIZON - 90)
        _dab(rows, x, y, 0xEAF2FF, generator.random() ** 2 * ease(_HORIZON - 60, _HORIZON - 200, y))


def _planet(rows: _Rows, centre_x: int, centre_y: int, radius: int) -> None:
    for dx, dy in product(range(-radius * 5 // 2, radius * 5 // 2), range(-radius - 2, radius + 2)):
        along, across = 0.96 * dx - 0.28 * dy, 0.28 * dx + 0.96 * dy
        disc = coverage(math.hypot(dx, dy) - radius)
        lit = ease(1.0, 1.5, math.hypot(dx + 0.45 * radius, dy + 0.5 * radius) / radius)
        ring = clamp(0.5 + (0.28 * radius - abs(math.hypot(along, 4.5 * across) - 1.8 * radius)) / 3)
        ring *= 1 if across > 0 else 1 - disc
        for color, share in ((0x6C62A8, disc), (0xFFD2B0, disc * lit), (0xE8C4D0, 0.55 * ring)):
            if share:
                _dab(rows, centre_x + dx, centre_y + dy, color, share)


def _towers(rows: _Rows, generator: random.Random, tallest: int, nearness: float) -> None:
    """One rank of the skyline. The further it is, the more of the air's colour it takes."""
    shades = [pack(blend(_air(y), _DUSK[0][1], nearness)) for y in range(_HEIGHT)]

    def block(left: int, width: int, height: int) -> None:
        for y in range(_HORIZON - height, _HORIZON + 48):
            rows[y][3 * left : 3 * (left + width)] = shades[y] * width

    left = 0
    while left < _WIDTH - 12:
        width = min(_pick(generator, 12, 30), _WIDTH - left)
        height = _pick(generator, tallest * 0.35, tallest)
        block(left, width, height)
        block(left + 3, width - 6, height + _pick(generator, 0, 8))
        block(left + width // 2, 1, height + _pick(generator, -20, 20))
        light = AMBER if generator.random() < 0.7 else CYAN
        for x, y in product(range(left + 3, left + width - 3, 3), range(_HORIZON - height + 4, _HORIZON, 4)):
            if generator.random() < 0.2 * nearness:
                _dab(rows, x, y, light, nearness)
        left += width + _pick(generator, 0, 22)


def sky() -> bytes:
    generator = random.Random(7)
    rows = [bytearray(pack(_air(y)) * _WIDTH) for y in range(_HEIGHT)]
    _stars(rows, generator)
    _planet(rows, 1400, _HORIZON - 135, 40)
    for tallest, nearness in ((90, 0.25), (72, 0.55), (52, 0.85)):
        _towers(rows, generator, tallest, nearness)
    return encode(_WIDTH, rows)
