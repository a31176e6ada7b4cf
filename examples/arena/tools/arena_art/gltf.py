"""Writes binary glTF 2.0."""

import json
import struct
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from .maths import ORIGIN, UNTURNED, Quat, Vec
from .mesh import Batch, Mesh, Vertex, snap
from .palette import Material, linear

Json = dict[str, Any]
# One instant of a clip: (node, its translation or its rotation).
Frame = list[tuple[str, Vec | Quat]]

_COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}
_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTICES, _INDICES = 34962, 34963


class Model:
    def __init__(self) -> None:
        self._lists: dict[str, list[Json]] = defaultdict(list)
        self._buffer = bytearray()
        self._nodes: dict[str, int] = {}
        self._roots: list[int] = []
        self._joints: list[str] = []

    def node(
        self, name: str, parent: str = "", at: Vec = ORIGIN, rotation: Quat = UNTURNED, mesh: Mesh | None = None
    ) -> None:
        node: Json = {"name": name, "translation": [*map(snap, at)], "rotation": [round(c, 7) for c in rotation]}
        if mesh:
            primitives = [self._primitive(material, batch) for material, batch in mesh.batches.items()]
            node["mesh"] = self._append("meshes", {"name": name, "primitives": primitives})
            if self._joints:
                node["skin"] = 0
        self._nodes[name] = self._append("nodes", node)
        siblings = self._lists["nodes"][self._nodes[parent]].setdefault("children", []) if parent else self._roots
        siblings.append(self._nodes[name])

    def skin(self, joints: dict[str, Vec]) -> None:
        """Binds every later mesh to these nodes, which rest unturned at these points of the model."""
        self._joints = list(joints)
        inverses = self._accessor("f", ([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(at * -1), 1] for at in joints.values()))
        self._append("skins", {"joints": [self._nodes[name] for name in joints], "inverseBindMatrices": inverses})

    def clip(self, name: str, seconds: float, steps: int, frame_at: Callable[[float], Frame]) -> None:
        """Samples a function of the share of the clip that has played."""
        shares = [step / steps for step in range(steps + 1)]
        times = self._accessor("f", ([share * seconds] for share in shares), bounded=True)
        samplers: list[Json] = []
        channels = []
        for keys in zip(*map(frame_at, shares), strict=True):
            node, first = keys[0]
            path = "rotation" if isinstance(first, Quat) else "translation"
            channels.append({"sampler": len(samplers), "target": {"node": self._nodes[node], "path": path}})
            samplers.append({"input": times, "output": self._accessor("f", (value for _, value in keys))})
        self._append("animations", {"name": name, "samplers": samplers, "channels": channels})

    def encode(self) -> bytes:
        document = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": self._roots}],
            "buffers": [{"byteLength": len(self._buffer)}],
            **self._lists,
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._buffer), b"BIN") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _append(self, kind: str, item: Json) -> int:
        self._lists[kind].append(item)
        return len(self._lists[kind]) - 1

    def _accessor(self, code: str, items: Iterable[Iterable[float]], target: int = 0, bounded: bool = False) -> int:
        rows = [list(array(code, item)) for item in items]  # rounded as stored, so that the bounds are exact
        data = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        view = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        self._buffer += data + bytes(-len(data) % 4)
        accessor: Json = {
            "bufferView": self._append("bufferViews", view | ({"target": target} if target else {})),
            "componentType": _COMPONENT_TYPES[code],
            "type": _TYPES[len(rows[0])],
            "count": len(rows),
        }
        if bounded:
            columns = list(zip(*rows, strict=True))
            accessor |= {"min": [*map(min, columns)], "max": [*map(max, columns)]}
        return self._append("accessors", accessor)

    def _primitive(self, material: Material, batch: Batch) -> Json:
        vertices = batch.vertices
        attributes = {
            "POSITION": self._accessor("f", (vertex.position for vertex in vertices), _VERTICES, bounded=True),
            "NORMAL": self._accessor("f", (vertex.normal for vertex in vertices), _VERTICES),
        }
        if self._joints:
            joints, weights = zip(*map(self._influences, vertices), strict=True)
            attributes["JOINTS_0"] = self._accessor("B", joints, _VERTICES)
            attributes["WEIGHTS_0"] = self._accessor("B", weights, _VERTICES)
            self._lists["accessors"][-1]["normalized"] = True
        indices = self._accessor("H", ([index] for index in batch.indices), _INDICES)
        return {"attributes": attributes, "indices": indices, "material": self._material(material)}

    def _influences(self, vertex: Vertex) -> tuple[list[int], list[int]]:
        used = [(name, round(weight * 255)) for name, weight in vertex.weights if round(weight * 255)]
        weights = [weight for _, weight in used]
        weights[0] += 255 - sum(weights)
        padding = [0] * (4 - len(used))
        return [self._joints.index(name) for name, _ in used] + padding, weights + padding

    def _material(self, material: Material) -> int:
        item = {
            "name": material.name,
            "emissiveFactor": [round(share, 4) for share in linear(material.emissive)],
            "pbrMetallicRoughness": {
                "baseColorFactor": [round(share, 4) for share in linear(material.color)] + [1],
                "metallicFactor": material.metalness,
                "roughnessFactor": material.roughness,
            },
        }
        known = self._lists["materials"]
        return known.index(item) if item in known else self._append("materials", item)
