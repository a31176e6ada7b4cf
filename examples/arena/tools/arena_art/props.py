"""The weapon, the pickup and its pad."""

from .gltf import Frame, Model
from .maths import Vec, turn, wave
from .mesh import Mesh
from .palette import AMBER_LIGHT, ARMOUR, GREEN_LIGHT, PAINT, RUBBER, SLATE, TRIM, Material
from .shapes import Solid, around, box, hoop, hull, lathe, place

_BORE_HEIGHT = 0.11
_HOVER_HEIGHT = 0.9


def _along_bore(solid: Solid) -> Solid:
    """Lays a solid down, so that its +Y is the line of fire and its +Z is up."""
    return place(solid, Vec(y=_BORE_HEIGHT), turn(x=-90))


def blaster() -> bytes:
    mesh = Mesh()
    mesh.add(RUBBER, hull((-0.1, 0.026, 0.04, 0.015), (0.08, 0.024, 0.036, -0.015)))
    body = [(-0.13, 0.03, 0.025, 0.02), (-0.07, 0.055, 0.055, 0.01), (0.12, 0.06, 0.07, 0), (0.21, 0.045, 0.05, 0)]
    mesh.add(ARMOUR, _along_bore(hull(*body, corner=0.5)))
    mesh.add(PAINT, _along_bore(hull((-0.06, 0.012, 0.03, 0.08), (0.02, 0.02, 0.02, 0.07), (0.3, 0.014, 0.01, 0.062))))
    mesh.add(RUBBER, _along_bore(hull((0.08, 0.03, 0.04, -0.08), (0.16, 0.03, 0.03, -0.07), (0.3, 0.014, 0.01, -0.06))))
    mesh.add(AMBER_LIGHT, box(Vec(0, _BORE_HEIGHT + 0.005, -0.04), Vec(0.124, 0.022, 0.13)))
    mesh.add(AMBER_LIGHT, _along_bore(lathe((0.2, 0.028), (0.455, 0.028))))
    for start in (0.23, 0.28):
        mesh.add(RUBBER, _along_bore(lathe((start, 0.052), (start + 0.025, 0.052))))
    mesh.add(TRIM, _along_bore(lathe((0.33, 0.04), (0.36, 0.062), (0.43, 0.058), (0.45, 0.044))))
    model = Model()
    model.node("blaster", mesh=mesh)
    model.node("muzzle", "blaster", Vec(0, _BORE_HEIGHT, -0.46))
    return model.encode()


def _pad(radius: float, height: float, ring: Material) -> Mesh:
    mesh = Mesh()
    mesh.add(SLATE, lathe((0, radius), (height * 0.8, radius * 0.9), sides=12))
    mesh.add(ring, hoop(radius * 0.66, radius * 0.78, 0, height, 12))
    mesh.add(TRIM, lathe((0, radius * 0.5), (height, radius * 0.42), sides=6))
    return mesh


def pad() -> bytes:
    model = Model()
    model.node("pad", mesh=_pad(0.7, 0.05, ARMOUR))
    return model.encode()


def _spin(share: float) -> Frame:
    return [
        ("float", Vec(y=_HOVER_HEIGHT + 0.07 * wave(share))),
        ("cross", turn(y=360 * share)),
        ("ring", turn(y=-360 * share) * turn(x=20)),
    ]


def health() -> bytes:
    cross = Mesh()
    arm = hull((0, 0.095, 0.075, 0), (0.26, 0.095, 0.075, 0), (0.3, 0.065, 0.045, 0))
    for quarter in range(4):
        cross.add(GREEN_LIGHT, place(arm, rotation=turn(z=90 * quarter)))
    cross.add(ARMOUR, place(lathe((-0.09, 0.06), (0.09, 0.06)), rotation=turn(x=90)))
    ring = Mesh()
    ring.add(ARMOUR, hoop(0.44, 0.47, -0.02, 0.02, 18))
    ring.add(GREEN_LIGHT, around(box(Vec(0.45), Vec(0.07, 0.07, 0.12)), 3))
    model = Model()
    model.node("pad", mesh=_pad(0.6, 0.08, GREEN_LIGHT))
    model.node("float", at=Vec(y=_HOVER_HEIGHT))
    model.node("cross", "float", mesh=cross)
    model.node("ring", "float", mesh=ring)
    model.clip("spin", 3.0, 16, _spin)
    return model.encode()
