"""White pictures for the game to tint."""

import math

from .maths import clamp
from .picture import Pixel, coverage, layers, png


def glow() -> bytes:
    def paint(x: float, y: float) -> Pixel:
        radius = math.hypot(x, y) / 63
        return [255, 255, 255, 255 * clamp(1 - radius**2) ** 2 / (1 + (3 * radius) ** 3)]

    return png(128, paint)


def crosshair() -> bytes:
    def paint(x: float, y: float) -> Pixel:
        far, near, radius = max(abs(x), abs(y)), min(abs(x), abs(y)), math.hypot(x, y)
        ticks = max(abs(far - 20) - 8, near - 1.5)
        arcs = max(abs(radius - 21) - 1, 9 - near)
        shape = min(radius - 2.5, ticks, arcs)
        return [*layers(0x10131C, (0xFFFFFF, shape)), 255 * max(coverage(shape), 0.55 * coverage(shape - 1.5))]

    return png(64, paint)
