"""Closed solids, as lists of convex faces that wind anticlockwise seen from outside."""

from collections.abc import Sequence
from itertools import pairwise

from .maths import ORIGIN, UNTURNED, Quat, Vec, turn

Face = list[Vec]
Solid = list[Face]


def area_vector(face: Face) -> Vec:
    return sum((a.cross(b) for a, b in pairwise([*face, face[0]])), ORIGIN) * 0.5


def loft(rings: Sequence[Face], capped: bool = True) -> Solid:
    """Stretches a skin over rings that have the same number of points, whichever way they wind."""
    faces = [[low[i - 1], low[i], high[i], high[i - 1]] for low, high in pairwise(rings) for i in range(len(low))]
    if capped:
        faces += [rings[0][::-1], rings[-1]]
    inside_out = sum(area_vector(face).dot(face[0]) for face in faces) < 0
    return [face[::-1] for face in faces] if inside_out else faces


def hull(*sections: tuple[float, float, float, float], corner: float = 0.4) -> Solid:
    """A stack of rectangles, each (y, half width, half depth, z), with a share of the shorter half cut off corners."""

    def ring(y: float, wide: float, deep: float, z: float) -> Face:
        cut = corner * min(wide, deep)
        half = [(wide, cut - deep), (wide, deep - cut), (wide - cut, deep), (cut - wide, deep)]
        return [Vec(side * x, y, z + side * dz) for side in (1, -1) for x, dz in half]

    return loft([ring(*section) for section in sections])


def box(centre: Vec, size: Vec) -> Solid:
    x, y, z = size * 0.5
    corners = [(-x, -z), (x, -z), (x, z), (-x, z)]
    return loft([[centre + Vec(cx, level, cz) for cx, cz in corners] for level in (-y, y)])


def _revolve(profile: Sequence[tuple[float, float]], sides: int) -> list[Face]:
    spokes = [turn(y=360 * (i + 0.5) / sides) for i in range(sides)]
    return [[spoke.rotate(Vec(radius, y)) for spoke in spokes] for y, radius in profile]


def lathe(*profile: tuple[float, float], sides: int = 8) -> Solid:
    """A profile of (y, radius) spun about Y."""
    return loft(_revolve(profile, sides))


def hoop(inner: float, outer: float, bottom: float, top: float, sides: int) -> Solid:
    profile = [(bottom, inner), (bottom, outer), (top, outer), (top, inner), (bottom, inner)]
    return loft(_revolve(profile, sides), capped=False)


def place(solid: Solid, at: Vec = ORIGIN, rotation: Quat = UNTURNED) -> Solid:
    return [[rotation.rotate(point) + at for point in face] for face in solid]


def mirror(solid: Solid) -> Solid:
    return [[Vec(-point.x, point.y, point.z) for point in reversed(face)] for face in solid]


def pair(solid: Solid) -> Solid:
    return solid + mirror(solid)


def around(solid: Solid, count: int) -> Solid:
    """Copies spaced evenly about Y."""
    return [face for i in range(count) for face in place(solid, rotation=turn(y=360 * i / count))]
