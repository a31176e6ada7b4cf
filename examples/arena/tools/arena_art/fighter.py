"""The robot: rigid plates over rubber limbs that bend smoothly. It is pale so that a tint gives it a team."""

from itertools import pairwise

from .fighter_clips import CLIPS
from .gltf import Model
from .maths import Vec, ease, turn
from .mesh import Mesh, Weights
from .palette import ARMOUR, GLASS, RUBBER, TRIM, VISOR, Material
from .shapes import Solid, box, hull, lathe, mirror, pair, place
from .skeleton import JOINTS, SIDES, offset, rest

_BLEND = 0.08  # how far either side of a joint the skin follows both bones


def _bound_to(*chain: str) -> Weights:
    """Weights along a chain of joints that runs straight up or down. A chain of one is rigid."""

    def weights(point: Vec) -> dict[str, float]:
        shares = {chain[0]: 1.0}
        for parent, child in pairwise(chain):
            reach = _BLEND if offset(child).y > 0 else -_BLEND
            shares[child] = shares[parent] * ease(-reach, reach, point.y - rest(child).y)
            shares[parent] -= shares[child]
        return shares

    return weights


def _hose(bottom: float, top: float, radius: float, ribs: int) -> Solid:
    rings = 2 * ribs
    return lathe(*((bottom + (top - bottom) * i / rings, radius * (1 - 0.1 * (i % 2))) for i in range(rings + 1)))


def _head(mesh: Mesh) -> None:
    head = _bound_to("head")
    helmet = [(1.44, 0.13, 0.12, -0.02), (1.5, 0.2, 0.18, -0.01), (1.69, 0.21, 0.19, 0), (1.76, 0.165, 0.15, 0.01)]
    mesh.add(ARMOUR, hull(*helmet, (1.785, 0.09, 0.09, 0.02), corner=0.45), head)
    mask = [(1.515, 0.13, 0.08, -0.115), (1.55, 0.185, 0.1, -0.11), (1.675, 0.19, 0.1, -0.11)]
    mesh.add(GLASS, hull(*mask, corner=0.6), head)
    mesh.add(ARMOUR, hull((1.672, 0.2, 0.11, -0.125), (1.72, 0.17, 0.09, -0.1), corner=0.6), head)
    eye = hull((-0.034, 0.03, 0.012, 0), (-0.02, 0.046, 0.012, 0), (0.026, 0.05, 0.012, 0))
    mesh.add(VISOR, pair(place(eye, Vec(0.072, 1.612, -0.208), turn(z=10))), head)
    mesh.add(TRIM, hull((1.66, 0.03, 0.14, 0.07), (1.76, 0.03, 0.18, 0.02), (1.81, 0.018, 0.11, 0.06)), head)
    ear, outwards = Vec(0.2, 1.6, 0.02), turn(z=-90)
    mesh.add(RUBBER, pair(place(lathe((0, 0.085), (0.035, 0.08), (0.05, 0.06)), ear, outwards)), head)
    mesh.add(VISOR, pair(place(lathe((0.04, 0.032), (0.056, 0.03)), ear, outwards)), head)
    fin = hull((0, 0.012, 0.04, 0), (0.08, 0.012, 0.035, 0.03), (0.22, 0.006, 0.008, 0.12))
    mesh.add(ARMOUR, pair(place(fin, ear + Vec(0.025, 0.05, 0.01), turn(z=-8))), head)


def _torso(mesh: Mesh) -> None:
    hips, spine = _bound_to("hips"), _bound_to("spine")
    mesh.add(RUBBER, _hose(0.92, 1.12, 0.135, 3), _bound_to("hips", "spine"), smooth=True)
    mesh.add(RUBBER, _hose(1.35, 1.49, 0.08, 2), _bound_to("spine", "head"), smooth=True)
    mesh.add(TRIM, hull((0.77, 0.045, 0.07, 0), (0.89, 0.18, 0.135, 0), (0.96, 0.17, 0.135, 0)), hips)
    mesh.add(VISOR, box(Vec(0, 0.92, -0.135), Vec(0.07, 0.03, 0.02)), hips)
    chest = [(1.06, 0.14, 0.125, 0), (1.19, 0.22, 0.175, -0.015), (1.33, 0.25, 0.175, -0.01), (1.4, 0.18, 0.12, 0)]
    mesh.add(ARMOUR, hull(*chest, corner=0.5), spine)
    heart, forwards = Vec(0, 1.26, -0.18), turn(x=-90)
    mesh.add(RUBBER, place(lathe((0, 0.085), (0.025, 0.072), sides=6), heart, forwards), spine)
    mesh.add(VISOR, place(lathe((0, 0.048), (0.032, 0.044), sides=6), heart, forwards), spine)


def _backpack(mesh: Mesh) -> None:
    spine = _bound_to("spine")
    mesh.add(TRIM, hull((1.1, 0.08, 0.04, 0.16), (1.17, 0.12, 0.07, 0.19), (1.38, 0.11, 0.06, 0.18)), spine)
    for y in (1.21, 1.26, 1.31):
        mesh.add(VISOR, box(Vec(0, y, 0.25), Vec(0.09, 0.022, 0.024)), spine)
    at, tilt = Vec(0.135, 1.13, 0.23), turn(x=-6, z=6)
    mesh.add(ARMOUR, pair(place(lathe((0, 0.066), (0.2, 0.066), (0.26, 0.035)), at, tilt)), spine)
    mesh.add(RUBBER, pair(place(lathe((-0.06, 0.062), (0, 0.045)), at, tilt)), spine)
    mesh.add(VISOR, pair(place(lathe((-0.12, 0.012), (-0.06, 0.048)), at, tilt)), spine)


# The parts of a right limb about its own upright axis: material, solid and the joints that move it.
_Limb = list[tuple[Material, Solid, str]]


def _arm() -> _Limb:
    pauldron = [(1.22, 0.085, 0.1, 0), (1.3, 0.105, 0.12, 0), (1.38, 0.09, 0.105, 0), (1.415, 0.05, 0.06, 0)]
    gauntlet = [(0.82, 0.062, 0.062, 0), (0.86, 0.078, 0.078, 0), (0.97, 0.088, 0.088, 0), (1.01, 0.06, 0.06, 0.015)]
    fist = [(0.69, 0.04, 0.045, 0), (0.715, 0.06, 0.066, 0), (0.79, 0.06, 0.066, 0), (0.83, 0.04, 0.04, 0)]
    return [
        (ARMOUR, place(hull(*pauldron, corner=0.5), Vec(0.02)), "shoulder"),
        (RUBBER, _hose(0.94, 1.26, 0.058, 5), "shoulder elbow"),
        (ARMOUR, hull(*gauntlet, corner=0.5), "elbow"),
        (VISOR, box(Vec(0.08, 0.915), Vec(0.016, 0.09, 0.026)), "elbow"),
        (RUBBER, hull(*fist), "wrist"),
    ]


def _leg() -> _Limb:
    shin = [(0.14, 0.1, 0.11, 0), (0.2, 0.105, 0.12, 0.005), (0.38, 0.088, 0.1, 0.01), (0.45, 0.07, 0.07, -0.015)]
    boot = [(0.035, 0.1, 0.175, -0.055), (0.09, 0.095, 0.165, -0.05), (0.15, 0.07, 0.085, 0)]
    return [
        (RUBBER, _hose(0.38, 0.66, 0.068, 4), "thigh knee"),
        (RUBBER, lathe((0.76, 0.07), (0.84, 0.085), (0.91, 0.05)), "thigh"),
        (ARMOUR, hull((0.58, 0.072, 0.075, -0.01), (0.74, 0.095, 0.105, 0), (0.81, 0.085, 0.09, 0)), "thigh"),
        (ARMOUR, hull(*shin, corner=0.5), "knee"),
        (TRIM, hull((0.4, 0.04, 0.02, -0.09), (0.47, 0.066, 0.04, -0.085), (0.55, 0.045, 0.02, -0.09)), "knee"),
        (VISOR, box(Vec(0, 0.28, 0.115), Vec(0.035, 0.1, 0.024)), "knee"),
        (TRIM, hull(*boot, corner=0.5), "ankle"),
        (RUBBER, hull((0, 0.1, 0.175, -0.055), (0.035, 0.106, 0.182, -0.055), corner=0.5), "ankle"),
    ]


def _limbs(mesh: Mesh) -> None:
    for material, solid, joints in _arm() + _leg():
        chain = joints.split()
        right = place(solid, Vec(rest(f"right_{chain[0]}").x))
        for side, part in zip(SIDES, (right, mirror(right)), strict=True):
            mesh.add(material, part, _bound_to(*(f"{side}_{joint}" for joint in chain)), smooth=len(chain) > 1)


def fighter() -> bytes:
    model = Model()
    for joint, (parent, _) in JOINTS.items():
        model.node(joint, parent, offset(joint))
    # Turned so that its -Z runs down the arm.
    model.node("hand", "right_wrist", Vec(y=-0.06), turn(x=-90))
    model.skin({joint: rest(joint) for joint in JOINTS})
    mesh = Mesh()
    for add_part in (_head, _torso, _backpack, _limbs):
        add_part(mesh)
    model.node("body", mesh=mesh)
    for clip in CLIPS:
        model.clip(*clip)
    return model.encode()
