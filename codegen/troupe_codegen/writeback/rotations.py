"""Rotations, and the angles that give them."""

import math
from collections.abc import Iterable, Iterator

from ..check.scalars import Floats, facing, from_euler

ANGLES = ("yaw", "pitch", "roll")

# Angles and normalising both round, so a rotation is held to the last few bits of a float and no further.
_TOLERANCE = 4e-7
_MOST_DECIMALS = 8


class Rotation:
    """A quaternion, which equals any other that turns alike."""

    def __init__(self, parts: Iterable[float]) -> None:
        self.parts = tuple(parts)
        length = math.hypot(*self.parts)
        self.unit = tuple(each / length for each in self.parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rotation) and any(
            all(abs(a - side * b) <= _TOLERANCE for a, b in zip(self.unit, other.unit, strict=True)) for side in (1, -1)
        )

    def __repr__(self) -> str:
        return f"Rotation({self.parts})"

    def angles(self, decimals: int = _MOST_DECIMALS) -> Floats | None:
        """Yaw, pitch and roll in degrees, as round as can be."""
        x, y, z, w = self.unit
        rise, fall = math.hypot(w + x, y - z), math.hypot(w - x, y + z)
        difference, total = math.atan2(y - z, w + x), math.atan2(y + z, w - x)
        # Straight up or down, yaw and roll are one.
        total, difference = difference if fall < _TOLERANCE else total, total if rise < _TOLERANCE else difference
        radians = (total + difference, 2 * math.atan2(rise, fall) - math.pi / 2, total - difference)
        exact = [math.remainder(math.degrees(each), 360) for each in radians]
        for degrees in _roundings(exact, decimals):
            if Rotation(from_euler(*map(math.radians, degrees))) == self:
                return tuple(180.0 if each == -180 else each for each in degrees)
        return None

    def direction(self) -> Floats | None:
        """What it faces, if it is upright."""
        x, y, z, w = self.unit
        forward = (-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1)
        exact = [each / max(abs(part) for part in forward) for each in forward]
        return next((each for each in _roundings(exact, _MOST_DECIMALS) if Rotation(facing(each)) == self), None)


def _roundings(numbers: list[float], decimals: int) -> Iterator[Floats]:
    return (tuple(round(each, places) or 0.0 for each in numbers) for places in range(decimals + 1))
