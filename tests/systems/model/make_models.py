"""Writes the models that the tests load into the folder given."""

import math
import struct
import sys
from pathlib import Path

import packing
from gltf_builder import SQUARE, SQUARE_INDICES, SQUARE_UVS, Gltf, data_uri, png, translation_matrix

HALF = math.sqrt(0.5)
PIXELS = [[(255, 0, 0, 255), (0, 255, 0, 255)]]


def robot():
    """A hip at the origin, an arm one unit up, and a hand one unit along the arm's +X."""
    gltf = Gltf()
    hip = gltf.node("hip")
    arm = gltf.node("arm", hip, translation=[0, 1, 0])
    gltf.node("hand", arm, matrix=translation_matrix(1, 0, 0))
    mesh = gltf.mesh(
        material=gltf.material(texture=gltf.texture(PIXELS)),
        NORMAL=[(0, 0, 1)] * 4,
        TEXCOORD_0=SQUARE_UVS,
        JOINTS_0=[(0, 1, 0, 0)] * 4,
        WEIGHTS_0=gltf.accessor([(255, 0, 0, 0)] * 2 + [(0, 255, 0, 0)] * 2, "B", normalized=True),
    )
    gltf.node(
        "body", mesh=mesh, skin=gltf.skin([hip, arm], [translation_matrix(0, 0, 0), translation_matrix(0, -1, 0)])
    )
    zero = (0, 0, 0)
    gltf.clip("slide", (hip, "translation", "LINEAR", [0, 1], [zero, (4, 0, 0)]))
    gltf.clip("hop", (hip, "translation", "STEP", [0, 0.5, 1], [zero, (0, 2, 0), (0, 5, 0)]))
    gltf.clip("ease", (hip, "translation", "CUBICSPLINE", [0, 2], [zero, zero, (3, 0, 0), zero, (4, 0, 0), zero]))
    gltf.clip("wave", (arm, "rotation", "LINEAR", [0, 1], [(0, 0, 0, 1), (0, 0, HALF, HALF)]))
    gltf.clip("ahead", (hip, "translation", "LINEAR", [0], [(0, 0, -8)]))
    gltf.clip("", (hip, "scale", "LINEAR", [0, 1], [(1, 1, 1), (3, 3, 3)]))
    turns = [(0, math.sin(i * math.pi / 4), 0, math.cos(i * math.pi / 4)) for i in range(5)]
    gltf.clip("spin", (hip, "rotation", "LINEAR", [0, 1.5, 3, 4.5, 6], turns))
    gltf.clip("tumble", (hip, "rotation", "LINEAR", [0, 1, 2, 3, 4], [(y, 0, 0, w) for _, y, _, w in turns]))
    return gltf


def stage():
    """A floor of 10 by 10 at y = 2, from a strip; a wall at z = -3, from a sparse fan; and a node in no scene."""
    gltf = Gltf()
    strip = gltf.mesh([SQUARE[0], SQUARE[1], SQUARE[3], SQUARE[2]], None, mode=5)
    gltf.node(
        "floor", gltf.node("lift", translation=[0, 2, 0]), mesh=strip, rotation=[-HALF, 0, 0, HALF], scale=[10] * 3
    )
    places = {"bufferView": gltf.view(bytes(range(4))), "componentType": 5121}
    values = {"bufferView": gltf.view(b"".join(struct.pack("<3f", *corner) for corner in SQUARE))}
    sparse = {"count": 4, "indices": places, "values": values}
    corners = gltf.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 4, "sparse": sparse})
    gltf.node("wall", mesh=gltf.mesh(corners, None, mode=6), translation=[0, 0, -3])
    gltf.add("nodes", {"name": "spare", "mesh": strip})
    return gltf


def painted(uri):
    gltf = Gltf()
    texture = gltf.texture(uri=uri, wrapS=33071, magFilter=9728)
    material = gltf.material(
        (0.5, 0.25, 1, 0.75), texture, 0.25, 0.5, emissiveFactor=[0, 1, 0], alphaMode="MASK", doubleSided=True
    )
    uvs = gltf.accessor([(u * 65535, v * 65535) for u, v in SQUARE_UVS], "H", normalized=True)
    gltf.node("card", mesh=gltf.mesh(material=material, TEXCOORD_0=uvs, COLOR_0=[(1, 0.5, 0)] * 4))
    return gltf


def face():
    """A flat square. "push" moves it 2 along +Z and "tilt" lifts its top edge by 1. The twin is 5 along +X."""
    gltf = Gltf()
    targets = [{"POSITION": [(0, 0, 2)] * 4}, {"POSITION": [(0, 0, 0)] * 2 + [(0, 0, 1)] * 2}]
    mesh = gltf.morph(gltf.mesh(), ["push", "tilt"], [0.25, 0], targets)
    head = gltf.node("head", mesh=mesh)
    gltf.node("twin \U0001f600", mesh=mesh, weights=[1.5, 0], translation=[5, 0, 0])
    gltf.clip("talk", (head, "weights", "LINEAR", [0, 1], [0, 0, 1, 0.5]))
    gltf.clip("blink", (head, "weights", "STEP", [0, 0.5, 1], [0, 0, 0, 1, 0, 0]))
    gltf.clip("sigh", (head, "weights", "CUBICSPLINE", [0, 2], [0, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0]))
    return gltf


def motion(node, end):
    """A clip alone, as an animation library exports it: with nodes in an order of its own, after an empty take."""
    gltf = Gltf()
    tail = gltf.node("tail")
    moved = gltf.node(node, tail)
    gltf.clip("Take 001", (moved, "translation", "LINEAR", [0], [(9, 9, 9)]))
    gltf.clip("mixamo.com", *[(at, "translation", "LINEAR", [0, 1], [(0, 0, 0), end]) for at in (tail, moved)])
    return gltf


def grimace():
    """Morph weights for a face, whose targets it has in another order."""
    gltf = Gltf()
    mesh = gltf.morph(gltf.mesh(), ["tilt", "frown", "push"], None, [{"POSITION": SQUARE}] * 3)
    gltf.clip("mixamo.com", (gltf.node("head", mesh=mesh), "weights", "STEP", [0, 1], [0.75, 1, 0.5] * 2))
    return gltf


def forest():
    """Three instances under a node that is 10 up: at x = 0, at x = 4 and three times the size, and turned to +X."""
    gltf = Gltf()
    attributes = {
        "TRANSLATION": gltf.accessor([(0, 0, 0), (4, 0, 0), (8, 0, 0)]),
        "ROTATION": gltf.accessor([(0, 0, 0, 32767)] * 2 + [(0, 23170, 0, 23170)], "h", normalized=True),
        "SCALE": gltf.accessor([(1, 1, 1), (3, 3, 3), (1, 1, 1)]),
    }
    extensions = {"EXT_mesh_gpu_instancing": {"attributes": attributes}}
    gltf.node("trees", mesh=gltf.mesh(), translation=[0, 10, 0], extensions=extensions)
    gltf.doc["extensionsRequired"] = list(extensions)
    return gltf


def spider():
    """A square that eight joints share, of which the n-th lies n along +Z. The last has the most weight."""
    gltf = Gltf()
    joints = [gltf.node(f"leg{n}", translation=[0, 0, n]) for n in range(8)]
    sets = {"JOINTS_0": (0, 1, 2, 3), "JOINTS_1": (4, 5, 6, 7), "WEIGHTS_0": [0.1] * 4, "WEIGHTS_1": [0.1] * 3 + [0.3]}
    mesh = gltf.mesh(**{name: [row] * 4 for name, row in sets.items()})
    gltf.node("body", mesh=mesh, skin=gltf.skin(joints, [translation_matrix(0, 0, 0)] * 8))
    return gltf


def wires():
    """The square's corners as points, lines, a loop and a strip; then a bent strip of triangles, 5 along +X."""
    gltf = Gltf()
    for mode in range(4):
        gltf.node("wire", mesh=gltf.mesh(indices=None, mode=mode))
    gltf.node("bent", mesh=gltf.mesh([(5, 0, 0), (6, 0, 0), (5, 1, 0), (5, 1, -1)], None, mode=5))
    return gltf


def layered():
    """Colour on set 2, occlusion on set 0 with a transform, a normal map with tangents, and glass."""
    gltf = Gltf()
    texture = gltf.texture(PIXELS, minFilter=9729)
    transform = {"offset": [0.5, 0.25], "scale": [2, 3], "rotation": math.pi / 2, "texCoord": 0}
    occlusion = {"index": texture, "texCoord": 1, "strength": 0.5, "extensions": {"KHR_texture_transform": transform}}
    picture = gltf.add("images", {"uri": data_uri(packing.webp(10, 20, 30))})
    glow = gltf.add("textures", {"extensions": {"EXT_texture_webp": {"source": picture}}})
    material = gltf.material(
        texture=texture,
        occlusionTexture=occlusion,
        normalTexture={"index": texture, "texCoord": 2},
        emissiveTexture={"index": glow},
        emissiveFactor=[1, 0.5, 0],
        extensions={
            "KHR_materials_transmission": {"transmissionFactor": 0.75},
            "KHR_materials_emissive_strength": {"emissiveStrength": 4},
        },
    )
    gltf.doc["materials"][material]["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"] = 2
    gltf.doc["extensionsRequired"] = ["EXT_texture_webp"]
    uvs = {f"TEXCOORD_{n}": [(n, 7)] * 4 for n in range(3)}
    gltf.node("card", mesh=gltf.mesh(material=material, NORMAL=[(0, 0, 1)] * 4, TANGENT=[(0, 2, 0, -1)] * 4, **uvs))
    return gltf


def glossy():
    """Specular-glossiness: red paint, gold, and a texture with a texel of paint and one of silver."""
    gltf = Gltf()
    diffuse = gltf.texture([[(0, 200, 0, 128), (0, 0, 0, 255)]])
    specular = gltf.texture([[(56, 56, 56, 55), (240, 240, 240, 255)]])
    for keys in (
        {"diffuseFactor": [0.5, 0, 0, 1], "specularFactor": [0.04] * 3, "glossinessFactor": 0.25},
        {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.75, 0.25]},
        {"diffuseTexture": {"index": diffuse}, "specularGlossinessTexture": {"index": specular}},
    ):
        material = gltf.add("materials", {"extensions": {"KHR_materials_pbrSpecularGlossiness": keys}})
    gltf.node("card", mesh=gltf.mesh(material=material, TEXCOORD_0=SQUARE_UVS))
    return gltf


def with_draco(data=None):
    """The square, with colours in bytes."""
    gltf = Gltf()
    data = data or packing.draco(SQUARE_INDICES, (2, "B", [(255, 51, 0)] * 4), (0, "f", SQUARE))
    positions = gltf.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 4})
    colors = gltf.add("accessors", {"componentType": 5121, "type": "VEC3", "count": 4, "normalized": True})
    mesh = gltf.mesh(positions, None, COLOR_0=colors)
    packed = {"bufferView": gltf.view(data), "attributes": {"POSITION": 1, "COLOR_0": 0}}
    gltf.doc["meshes"][mesh]["primitives"][0]["extensions"] = {"KHR_draco_mesh_compression": packed}
    gltf.doc["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    gltf.node("card", mesh=mesh)
    return gltf


def with_meshopt():
    """The same square. Its positions go through the exponential filter, and its stand-in buffer has no data."""
    gltf = Gltf()
    stand_in = gltf.add("buffers", {"byteLength": 48, "extensions": {"EXT_meshopt_compression": {"fallback": True}}})

    def accessor(data, count, stride, packed, **keys):
        index = gltf.view(data)
        view = gltf.doc["bufferViews"][index]
        packed = {**view, "count": count, "byteStride": stride, **packed}
        view.update(buffer=stand_in, byteOffset=0, byteLength=count * stride)
        view["extensions"] = {"EXT_meshopt_compression": packed}
        return gltf.add("accessors", {"bufferView": index, "count": count, **keys})

    halves = b"".join(struct.pack("<I", 0xFF000000 | int(2 * x) & 0xFFFFFF) for corner in SQUARE for x in corner)
    packed = {"mode": "ATTRIBUTES", "filter": "EXPONENTIAL"}
    positions = accessor(packing.meshopt_vertices(halves, 12), 4, 12, packed, componentType=5126, type="VEC3")
    indices = packing.meshopt_indices(SQUARE_INDICES)
    mesh = gltf.mesh(positions, None, COLOR_0=[(1, 0.2, 0)] * 4)
    primitive = gltf.doc["meshes"][mesh]["primitives"][0]
    primitive["indices"] = accessor(indices, 6, 2, {"mode": "INDICES"}, componentType=5123, type="SCALAR")
    gltf.doc["extensionsRequired"] = ["EXT_meshopt_compression"]
    gltf.node("card", mesh=mesh)
    return gltf


def awkward():
    """The same square in shorts that are interleaved and not aligned, with its last two corners sparse."""
    gltf = Gltf()
    rows = [(int(x * 65534), int(y * 65534), 0) for x, y, _ in SQUARE]
    base = b"\0" + b"".join(struct.pack("<3h3x", *row) for row in rows[:2] * 2)
    places = {"bufferView": gltf.view(bytes([2, 3])), "componentType": 5121}
    values = {"bufferView": gltf.view(struct.pack("<6h", *rows[2], -32768, 32767, 0))}
    keys = {"componentType": 5122, "type": "VEC3", "count": 4, "normalized": True, "byteOffset": 1}
    sparse = {"count": 2, "indices": places, "values": values}
    positions = gltf.add("accessors", {"bufferView": gltf.view(base, byteStride=9), "sparse": sparse, **keys})
    gltf.node("card", mesh=gltf.mesh(positions, COLOR_0=[(1, 0.2, 0)] * 4), scale=[0.5] * 3)
    return gltf


KINDS = [face, grimace, forest, spider, wires, layered, glossy, with_draco, with_meshopt, awkward]


def main(folder):
    beside = painted("maps/red%20green.png")
    files = {
        "robot.glb": robot().glb(),
        "stage.glb": stage().glb(),
        **{f"{make.__name__}.glb": make().glb() for make in KINDS},
        "moves/run.glb": motion("hip", (0, 0, 6)).glb(),
        "moves/reach.far.glb": motion("hand", (30, 0, 0)).glb(),
        "moves/nod.glb": motion("rig1:hip", (1, 0, 0)).glb(),
        "moves/swim.glb": motion("fin", (1, 0, 0)).glb(),
        "inline.gltf": painted(data_uri(png(PIXELS))).text(),
        "card/card.gltf": beside.text("card.bin"),
        "card/card.bin": beside.binary,
        "card/maps/red green.png": png(PIXELS),
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
