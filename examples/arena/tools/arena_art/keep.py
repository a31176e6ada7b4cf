"""The centrepiece: a deck with four ramps, under a halo. Its markings lie low enough to be walked over."""

import math

from .gltf import Model
from .maths import Vec, turn
from .mesh import Mesh
from .palette import AMBER_LIGHT, ARMOUR, CYAN_LIGHT, PAINT, SLATE, STONE, TRIM
from .shapes import Solid, around, box, hoop, hull, loft, pair, place

_DECK_HALF, _DECK_HEIGHT = 4.0, 2.0
_RAMP_HALF, _RAMP_RUN = 1.5, 5.0
_PYLON_AT, _PYLON_HEIGHT = 3.4, 5.5
_INLAY = 0.01


def _deck(mesh: Mesh) -> None:
    span = 2 * _DECK_HALF
    mesh.add(SLATE, box(Vec(y=0.85), Vec(span - 0.1, 1.7, span - 0.1)))
    mesh.add(STONE, box(Vec(y=_DECK_HEIGHT - 0.15), Vec(span, 0.3, span)))
    mesh.add(CYAN_LIGHT, box(Vec(y=1.5), Vec(span - 0.06, 0.09, span - 0.06)))
    for material, inner, outer in ((SLATE, 1.75, 2.5), (CYAN_LIGHT, 1.55, 1.65)):
        mesh.add(material, hoop(inner, outer, _DECK_HEIGHT - _INLAY, _DECK_HEIGHT + _INLAY, 8))


def _on_slope(solid: Solid) -> Solid:
    """Lays a solid on every ramp, with its origin at the top and its +Z running down."""
    slope = math.degrees(math.atan2(_DECK_HEIGHT, _RAMP_RUN))
    return around(place(solid, Vec(0, _DECK_HEIGHT, _DECK_HALF), turn(x=slope)), 4)


def _wedge(left: float, right: float) -> Solid:
    profile = [(0.0, _DECK_HALF - 0.1), (_DECK_HEIGHT, _DECK_HALF), (0.0, _DECK_HALF + _RAMP_RUN)]
    return loft([[Vec(x, y, z) for y, z in profile] for x in (left, right)])


def _ramps(mesh: Mesh) -> None:
    lane = _RAMP_HALF - 0.35
    length = math.hypot(_DECK_HEIGHT, _RAMP_RUN)
    mesh.add(STONE, around(_wedge(-lane, lane), 4))
    mesh.add(SLATE, around(pair(_wedge(lane, _RAMP_HALF)), 4))
    mesh.add(CYAN_LIGHT, _on_slope(pair(box(Vec(lane + 0.17, 0, length / 2), Vec(0.08, 2 * _INLAY, length - 0.5)))))
    for down in (1.2, 2.3, 3.4):
        stroke = [(0.0, down), (0.7, down + 0.5), (0.7, down + 0.82), (0.0, down + 0.32)]
        mesh.add(PAINT, _on_slope(pair(loft([[Vec(x, y, z) for x, z in stroke] for y in (-_INLAY, _INLAY)]))))


def _pylons(mesh: Mesh) -> None:
    def on_corners(solid: Solid) -> Solid:
        return around(place(solid, Vec(_PYLON_AT, 0, _PYLON_AT)), 4)

    def column(*sections: tuple[float, float]) -> Solid:
        return on_corners(hull(*((y, half, half, 0) for y, half in sections), corner=0.3))

    mesh.add(TRIM, column((0, 0.85), (2.3, 0.72), (2.55, 0.56)))
    mesh.add(ARMOUR, column((2.55, 0.56), (4.7, 0.42)))
    mesh.add(AMBER_LIGHT, column((4.7, 0.36), (4.95, 0.36)))
    mesh.add(SLATE, column((4.95, 0.44), (5.15, 0.56), (_PYLON_HEIGHT, 0.56)))


def _halo(mesh: Mesh) -> None:
    radius = _PYLON_AT * math.sqrt(2)
    mesh.add(ARMOUR, hoop(radius - 0.3, radius + 0.3, _PYLON_HEIGHT, _PYLON_HEIGHT + 0.36, 24))
    mesh.add(CYAN_LIGHT, hoop(radius - 0.33, radius + 0.33, _PYLON_HEIGHT + 0.11, _PYLON_HEIGHT + 0.25, 24))


def keep() -> bytes:
    mesh = Mesh()
    for add_part in (_deck, _ramps, _pylons, _halo):
        add_part(mesh)
    model = Model()
    model.node("keep", mesh=mesh)
    return model.encode()
