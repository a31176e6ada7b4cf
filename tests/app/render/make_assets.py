"""Writes the pictures and models that the picture tests load into the folder named."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "systems" / "model"))

from gltf_builder import SQUARE, SQUARE_UVS, Gltf, png, translation_matrix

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


def compass():
    """A panorama: white above, black below, and between them red at -Z, green at +X, blue at +Z and tan at -X."""
    horizon = [BLUE] * 2 + [TAN] * 4 + [RED] * 4 + [GREEN] * 4 + [BLUE] * 2
    return png([[WHITE] * 16] * 2 + [horizon] * 4 + [[BLACK] * 16] * 2)


def radiance(rows):
    """A Radiance picture of greys, each given as a power of two."""
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {len(rows)} +X {len(rows[0])}\n".encode()
    return header + bytes(byte for row in rows for power in row for byte in (128, 128, 128, 129 + power))


def add_morphs(gltf, mesh, *targets):
    """A target gives, for each attribute, the one offset of all four vertices."""
    primitive = gltf.doc["meshes"][mesh]["primitives"][0]
    primitive["targets"] = [{name: gltf.accessor([by] * 4) for name, by in target.items()} for target in targets]


def morpher():
    """A unit square, at rest half way to x = 4. `mix` has all five of its morphs, and `far` takes it to x = 40."""
    gltf = Gltf()
    mesh = gltf.mesh(material=gltf.material(), NORMAL=FACING)
    steps = [{"POSITION": by} for by in ((4, 0, 0), (0, 2, 0), (-1, 0, 0), (0, -8, 0))]
    add_morphs(gltf, mesh, steps[0], {"NORMAL": (0.6, 0, -0.2)}, *steps[1:])
    gltf.doc["meshes"][mesh]["weights"] = [0.5, 0, 0, 0, 0]
    node = gltf.node("square", mesh=mesh)
    gltf.clip("mix", (node, "weights", "STEP", [0, 9], [1, 1, 0.5, 1, 0.5] * 2))
    gltf.clip("far", (node, "weights", "STEP", [0, 9], [10, 0, 0, 0, 0] * 2))
    return gltf.glb()


def journey():
    """Only a clip, which has a node called `square` at x = 50."""
    gltf = Gltf()
    gltf.clip("away", (gltf.node("square"), "translation", "STEP", [0, 9], [(50, 0, 0)] * 2))
    return gltf.glb()


def puppet():
    """A unit square on ten joints alike, of which the last is at y = 20. A morph moves it to x = 3 before they do."""
    gltf = Gltf()
    joints = [gltf.node(f"joint{i}", translation=[0, 20 * (i == 9), 0]) for i in range(10)]
    attributes = {}
    for four, numbers in enumerate([(0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 0, 0)]):
        attributes[f"JOINTS_{four}"] = gltf.accessor([numbers] * 4, "B")
        attributes[f"WEIGHTS_{four}"] = [(0.1, 0.1, 0, 0) if four == 2 else (0.1,) * 4] * 4
    mesh = gltf.mesh(material=gltf.material(unlit=True), **attributes)
    add_morphs(gltf, mesh, {"POSITION": (3, 0, 0)})
    gltf.node("skin", mesh=mesh, weights=[1], skin=gltf.skin(joints, [translation_matrix(0, 0, 0)] * 10))
    return gltf.glb()


def patchwork():
    """Its colour is the top left quarter of QUARTERS, by a transform, and its glow the top right, by its second set."""
    shrunk = {"KHR_texture_transform": {"scale": [0.25, 0.25], "offset": [0.125, 0.125]}}

    def material(gltf):
        gltf.doc["extensionsUsed"] = list(shrunk)
        texture = gltf.texture(QUARTERS)
        index = gltf.material(emissiveFactor=[1, 1, 1], emissiveTexture={"index": texture, "texCoord": 1})
        gltf.doc["materials"][index]["pbrMetallicRoughness"]["baseColorTexture"] = {
            "index": texture,
            "extensions": shrunk,
        }
        return index

    return square(material, TEXCOORD_1=[(0.75, 0.25)] * 4)


def four_sets():
    """Each of four maps has a set of its own. Together they give a matt red, half occluded, that glows blue."""

    def material(gltf):
        texture = gltf.texture(QUARTERS)
        index = gltf.material(
            texture=gltf.texture([[RED]]),
            metalness=1,
            emissiveFactor=[1, 1, 1],
            emissiveTexture={"index": texture, "texCoord": 1},
            occlusionTexture={"index": texture, "texCoord": 3, "strength": 0.5},
        )
        gltf.doc["materials"][index]["pbrMetallicRoughness"]["metallicRoughnessTexture"] = {
            "index": texture,
            "texCoord": 2,
        }
        return index

    blue, green = [(0.25, 0.75)] * 4, [(0.75, 0.25)] * 4
    return square(material, TEXCOORD_1=blue, TEXCOORD_2=green, TEXCOORD_3=green)


def bumped(uvs=SQUARE_UVS, **attributes):
    """Seen from both sides. Its map leans the normal 0.48 along the image and 0.6 up it."""
    gltf = Gltf()
    material = gltf.material(normalTexture={"index": gltf.texture([[(189, 204, 209, 255)]])}, doubleSided=True)
    gltf.node("square", mesh=gltf.mesh(material=material, NORMAL=FACING, TEXCOORD_0=uvs, **attributes), scale=[4] * 3)
    return gltf.glb()


def loose(mode):
    """The corners of a square four units wide, in the middles of pixels."""
    gltf = Gltf()
    mesh = gltf.mesh(SQUARE, None, gltf.material(), mode)
    gltf.node("corners", mesh=mesh, scale=[4, 4, 4], translation=[0.05, 0.05, 0])
    return gltf.glb()


def pane(gltf):
    """Yellow glass, but for its right half, which lets nothing through."""
    gltf.doc["extensionsUsed"] = ["KHR_materials_transmission"]
    glass = {"transmissionFactor": 1, "transmissionTexture": {"index": gltf.texture([[WHITE] * 8 + [BLACK] * 8])}}
    return gltf.material((1, 1, 0, 1), roughness=0, extensions={"KHR_materials_transmission": glass})


FILES = {
    "compass.png": compass(),
    "grey.png": png([[(188, 188, 188, 255)]]),
    "bright_above.hdr": radiance([[3] * 4, [-20] * 4]),
    "flare.png": png(LEFT_HALF),
    "journey.glb": journey(),
    "morpher.glb": morpher(),
    "puppet.glb": puppet(),
    "patchwork.glb": patchwork(),
    "four_sets.glb": four_sets(),
    "occluded.glb": square(
        lambda gltf: gltf.material(occlusionTexture={"index": gltf.texture([[BLACK]]), "strength": 0.75})
    ),
    "bumped.glb": bumped(),
    "bumped_mirrored.glb": bumped([(1 - u, v) for u, v in SQUARE_UVS]),
    "bumped_tangents.glb": bumped(TANGENT=[(0, 1, 0, -1)] * 4),
    "points.glb": loose(0),
    "loop.glb": loose(2),
    "pane.glb": square(pane),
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
    "stepper.glb": stepper(),
    "swinger.glb": swinger(),
    "limb.glb": limb(),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
