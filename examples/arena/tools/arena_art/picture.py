"""Paints a square picture a pixel at a time, and writes it as PNG."""

import struct
import zlib
from collections.abc import Callable

from .maths import clamp, mix
from .palette import channels

Pixel = list[float]  # sRGB from 0 to 255, and perhaps alpha


def coverage(distance: float) -> float:
    """How much of a pixel a shape covers, from the distance to its edge in pixels (negative inside)."""
    return clamp(0.5 - distance)


def layers(base: int, *shapes: tuple[int, float]) -> Pixel:
    """Paints shapes, each a colour and a distance, one over another."""
    pixel: Pixel = list(channels(base))
    for color, distance in shapes:
        if distance < 0.5:
            pixel = [mix(old, new, coverage(distance)) for old, new in zip(pixel, channels(color), strict=True)]
    return pixel


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(size: int, paint: Callable[[float, float], Pixel]) -> bytes:
    """`paint` is given each pixel's centre, measured right and down from the middle of the picture."""
    centres = [i + 0.5 - size / 2 for i in range(size)]
    rows = [bytes(round(clamp(value, 0, 255)) for x in centres for value in paint(x, y)) for y in centres]
    color_type = {3: 2, 4: 6}[len(rows[0]) // size]
    header = struct.pack(">IIBBBBB", size, size, 8, color_type, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")
