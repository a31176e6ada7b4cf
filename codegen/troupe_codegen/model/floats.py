"""C's 32-bit floats, which the model keeps in Python's 64-bit ones."""

import math
import struct

# From these magnitudes on, the nearest float is infinity, or zero.
OVERFLOW = 2.0**128 - 2.0**103
UNDERFLOW = 2.0**-150

_FLOAT = struct.Struct("f")


def nearest(number: float) -> float:
    rounded: float = _FLOAT.unpack(_FLOAT.pack(number))[0]
    return rounded


def is_halfway(number: float) -> bool:
    """Whether it lies midway between two floats, where rounding text first to 64 bits can pick the wrong one."""
    if math.frexp(number)[0] * 2.0**25 % 1:  # a float has 24 bits, and a midpoint one more
        return False
    near = nearest(number)
    mirrored = 2 * number - near
    return near != number and abs(mirrored) < OVERFLOW and nearest(mirrored) == mirrored


def break_tie(number: float, text: str) -> float:
    """`float(text)`, which is halfway, moved so that it rounds to the float that `text` itself is nearest to."""
    from decimal import Decimal

    side = int(Decimal(text).compare(Decimal(number)))
    return math.nextafter(number, side * OVERFLOW) if side else number


def is_blank(number: float) -> bool:
    """Whether all its bits are zero, as those of -0.0 are not."""
    return number == 0 and math.copysign(1, number) > 0
