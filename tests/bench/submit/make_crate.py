"""Writes crate.glb into the folder named: a unit box, two nodes down as an exporter would leave it."""

import sys
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "systems" / "model"))

from gltf_builder import Gltf

FACES = ((1, 3, 2, 0), (4, 6, 7, 5), (0, 4, 5, 1), (3, 7, 6, 2), (2, 6, 4, 0), (1, 5, 7, 3))

if __name__ == "__main__":
    gltf = Gltf()
    indices = [face[corner] for face in FACES for corner in (0, 1, 2, 0, 2, 3)]
    mesh = gltf.mesh(list(product((-0.5, 0.5), repeat=3)), indices, gltf.material())
    gltf.node("crate", gltf.node("props", gltf.node("scene")), mesh=mesh)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "crate.glb").write_bytes(gltf.glb())
