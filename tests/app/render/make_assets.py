"""Writes the pictures and models that the picture tests load into the folder named."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "systems" / "model"))

from gltf_builder import SQUARE_UVS, Gltf, png, translation_matrix

RED, GREEN, BLUE, TAN = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (200, 128, 64, 255)
BLACK, WHITE, CLEAR = (0, 0, 0, 255), (255, 255, 255, 255), (255, 255, 255, 0)
QUARTERS = [[RED] * 8 + [GREEN] * 8] * 8 + [[BLUE] * 8 + [TAN] * 8] * 8
LEFT_HALF = [[WHITE] * 8 + [CLEAR] * 8]
CHECKS = [[WHITE, BLACK] * 32, [BLACK, WHITE] * 32] * 32
FENCE = [([WHITE] * 3 + [(0, 0, 0, 0)] * 5) * 32] * 256
WINDOW = [[WHITE] * 8 + [(255, 255, 255, 128)] * 8]
FACING = [(0, 0, 1)] * 4


def square(make_material, **attributes):
    """Four units wide."""
    gltf = Gltf()
    mesh = gltf.mesh(material=make_material(gltf), NORMAL=FACING, TEXCOORD_0=SQUARE_UVS, **attributes)
    gltf.node("square", mesh=mesh, scale=[4, 4, 4])
    return gltf.glb()


def stepper():
    """A unit square that is at x = -4 for a second, and then at 4."""
    gltf = Gltf()
    node = gltf.node("square", mesh=gltf.mesh(material=gltf.material(unlit=True)))
    keys = [0, 1, 2], [(-4, 0, 0), (4, 0, 0), (4, 0, 0)]
    gltf.clip("step", (node, "translation", "STEP", *keys))
    gltf.clip("slide", (node, "translation", "LINEAR", *keys))
    return gltf.glb()


def swinger():
    """A unit square at the origin. At 1 s `leap` has it at x = 30, though neither key does, and `grow` at x = 40."""
    gltf = Gltf()
    arm = gltf.node("arm")
    node = gltf.node("square", arm, mesh=gltf.mesh(material=gltf.material(unlit=True)))
    still = (0, 0, 0)
    gltf.clip(
        "leap", (node, "translation", "CUBICSPLINE", [0, 2], [still, still, (60, 0, 0), (-60, 0, 0), still, still])
    )
    gltf.clip("grow", (arm, "scale", "STEP", [0, 2], [(4, 1, 1)] * 2), (node, "translation", "STEP", [0], [(10, 0, 0)]))
    return gltf.glb()


def limb():
    """Three unit squares along X: at 0 on the root, at 2 on both joints alike, and at 4 on the tip, which is at 2."""
    gltf = Gltf()
    corners = [(x + dx, dy, 0) for x in (0, 2, 4) for dx, dy in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))]
    mesh = gltf.mesh(
        corners,
        [first + corner for first in (0, 4, 8) for corner in (0, 1, 2, 0, 2, 3)],
        gltf.material(),
        NORMAL=FACING * 3,
        JOINTS_0=[(0, 1, 0, 0)] * 12,
        WEIGHTS_0=[(1 - tip, tip, 0, 0) for tip in (0, 0.5, 1) for _ in range(4)],
    )
    root = gltf.node("root")
    tip = gltf.node("tip", root, translation=[2, 0, 0])
    gltf.node(
        "skin", mesh=mesh, skin=gltf.skin([root, tip], [translation_matrix(0, 0, 0), translation_matrix(-2, 0, 0)])
    )
    return gltf.glb()


FILES = {
    "quarters.png": png(QUARTERS),
    "left_half.png": png(LEFT_HALF),
    "checks.png": png(CHECKS),
    "fence.png": png(FENCE),
    "window.png": png(WINDOW),
    "fence.glb": square(
        lambda gltf: gltf.material(texture=gltf.texture(FENCE), unlit=True, alphaMode="MASK", alphaCutoff=0.9)
    ),
    "window.glb": square(lambda gltf: gltf.material(texture=gltf.texture(WINDOW), unlit=True, alphaMode="BLEND")),
    "quarters.glb": square(lambda gltf: gltf.material(texture=gltf.texture(QUARTERS), unlit=True)),
    "painted.glb": square(lambda gltf: gltf.material((0.5, 0.5, 0.5, 0.1)), COLOR_0=[(0.5, 0.5, 0.5)] * 4),
    "glass.glb": square(lambda gltf: gltf.material((1, 1, 1, 0.5), unlit=True, alphaMode="BLEND")),
    "masked.glb": square(lambda gltf: gltf.material(texture=gltf.texture(LEFT_HALF), alphaMode="MASK")),
    "glowing.glb": square(
        lambda gltf: gltf.material(emissiveFactor=[1, 1, 1], emissiveTexture={"index": gltf.texture(QUARTERS)})
    ),
    # Its normal leans 0.48 to the right and 0.6 up.
    "bumped.glb": square(lambda gltf: gltf.material(normalTexture={"index": gltf.texture([[(189, 204, 209, 255)]])})),
    "stepper.glb": stepper(),
    "swinger.glb": swinger(),
    "limb.glb": limb(),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
