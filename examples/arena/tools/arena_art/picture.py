"""Paints pixels, and writes them as PNG."""

import struct
import zlib
from collections.abc import Callable, Sequence

from .maths import clamp, mix
from .palette import channels

Pixel = list[float]  # sRGB from 0 to 255, and perhaps alpha


def coverage(distance: float) -> float:
    """How much of a pixel a shape covers, from the distance to its edge in pixels (negative inside)."""
    return clamp(0.5 - distance)


def blend(pixel: Sequence[float], color: int, share: float) -> Pixel:
    return [mix(old, new, share) for old, new in zip(pixel, channels(color), strict=True)]


def layers(base: int, *shapes: tuple[int, float]) -> Pixel:
    """Paints shapes, each a colour and a distance, one over another."""
    pixel: Pixel = list(channels(base))
    for color, distance in shapes:
        if distance < 0.5:
            pixel = blend(pixel, color, coverage(distance))
    return pixel


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def pack(pixel: Pixel) -> bytes:
    return bytes(round(clamp(value, 0, 255)) for value in pixel)


def encode(width: int, rows: Sequence[bytes | bytearray]) -> bytes:
    color_type = {3: 2, 4: 6}[len(rows[0]) // width]
    header = struct.pack(">IIBBBBB", width, len(rows), 8, color_type, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")


def png(size: int, paint: Callable[[float, float], Pixel]) -> bytes:
    """A square picture. `paint` is given each pixel's centre, measured right and down from the middle."""
    centres = [i + 0.5 - size / 2 for i in range(size)]
    return encode(size, [b"".join(pack(paint(x, y)) for x in centres) for y in centres])
