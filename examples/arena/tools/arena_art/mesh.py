"""Turns solids into indexed triangles, one batch to a material."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from .maths import Vec
from .palette import Material
from .shapes import Solid, area_vector

# Which joints move a point, and by how much.
Weights = Callable[[Vec], dict[str, float]]


def snap(value: float) -> float:
    """Rounds to a binary grid, so that the last bits of a sine do not decide which vertices are the same."""
    return round(value * 65536) / 65536


def _snapped(vector: Vec) -> Vec:
    return Vec(*map(snap, vector))


@dataclass(frozen=True)
class Vertex:
    position: Vec
    normal: Vec
    weights: tuple[tuple[str, float], ...]


@dataclass
class Batch:
    vertices: dict[Vertex, int] = field(default_factory=dict)
    indices: list[int] = field(default_factory=list)


class Mesh:
    def __init__(self) -> None:
        self.batches: dict[Material, Batch] = defaultdict(Batch)

    def add(self, material: Material, solid: Solid, weights: Weights | None = None, smooth: bool = False) -> None:
        shared_normals: dict[Vec, Vec] = defaultdict(Vec)
        for face in solid:
            for point in face:
                shared_normals[_snapped(point)] += area_vector(face)
        batch = self.batches[material]
        for face in solid:
            corners = []
            for point in map(_snapped, face):
                normal = shared_normals[point] if smooth else area_vector(face)
                vertex = Vertex(point, _snapped(normal.unit()), tuple(weights(point).items()) if weights else ())
                corners.append(batch.vertices.setdefault(vertex, len(batch.vertices)))
            for i in range(2, len(corners)):
                batch.indices += [corners[0], corners[i - 1], corners[i]]
