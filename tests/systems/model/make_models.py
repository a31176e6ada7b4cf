"""Writes the models that the tests load into the folder given."""

import math
import struct
import sys
from pathlib import Path

from gltf_builder import SQUARE, SQUARE_UVS, Gltf, data_uri, png, translation_matrix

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


def main(folder):
    beside = painted("maps/red%20green.png")
    files = {
        "robot.glb": robot().glb(),
        "stage.glb": stage().glb(),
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
