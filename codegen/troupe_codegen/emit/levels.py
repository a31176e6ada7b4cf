"""Levels as rows of data, which compile far faster than code would."""

from dataclasses import dataclass, field

from ..model import cnames
from ..model.declarations import Field, Record, Type, Union, Variant
from ..model.schema import Level, LevelActor, Patch
from ..model.types import word_for
from . import text
from .descriptors import Descriptors
from .initializers import Initializers


@dataclass
class Pool:
    """The distinct values of one type in a level."""

    name: str
    type: Type
    descriptor: str
    rows: dict[str, int] = field(default_factory=dict)


class LevelRows:
    def __init__(self, level: Level, camera: Record, initializers: Initializers, descriptors: Descriptors) -> None:
        self._name = level.name
        self._initializers = initializers
        self._descriptors = descriptors
        self._pools: dict[Type, Pool] = {}
        self._offsets: dict[tuple[Record, tuple[Field | Variant, ...]], str] = {}
        self.actors: list[str] = []
        self.values: list[str] = []
        self.tags: list[str] = []
        self.names: list[str] = []
        for actor in level.actors:
            self._add(actor)
        self.mode_span = self._add_values(level.mode, level.mode_patches)
        self.camera_span = self._add_values(camera, level.camera_patches)
        for pool in self._pools.values():
            declaration = cnames.declare(pool.type, f"{pool.name}[]", const=True)
            initializers.statics.add(f"{declaration} = {text.braces(pool.rows)}")

    def _add(self, actor: LevelActor) -> None:
        counts = f"{len(self.values)}, {len(actor.patches)}, {len(self.tags)}, {len(actor.tags)}"
        if actor.name:
            self.names.append(text.string(actor.name))
        counts += f", {0 if actor.parent is None else actor.parent + 1}, {len(self.names) if actor.name else 0}"
        row = f"{{&tr_class_{cnames.type_name(actor.type)}, {counts}}},"
        if actor.name or actor.doc:
            row += f" // [{len(self.actors)}] {text.one_line(': '.join(filter(None, (actor.name, actor.doc))))}"
        self.actors.append(row)
        self.tags += [cnames.constant("tag", tag) for tag in actor.tags]
        self.values += [self._value(actor.type, patch) for patch in actor.patches]

    def _add_values(self, owner: Record, patches: list[Patch]) -> str:
        """Gives their span, or nothing if there are none."""
        span = f"{{{len(self.values)}, {len(patches)}}}" if patches else ""
        self.values += [self._value(owner, patch) for patch in patches]
        return span

    def _value(self, cls: Record, patch: Patch) -> str:
        path, kind, value = patch
        offset = self._offsets.get((cls, path))
        if offset is None:
            offset = self._offsets[cls, path] = f"offsetof({cnames.type_name(cls)}, {_designator(path)})"
        if isinstance(value, Variant) and isinstance(kind, Union):
            return f"{{&tr_type_int32_t, &(const int32_t){{{cnames.enumerator(kind, value)}}}, {offset}}},"
        pool = self._pools.get(kind)
        if pool is None:
            name = self._initializers.statics.new_name(f"tr_level_data_{self._name}_{word_for(kind)}")
            pool = self._pools[kind] = Pool(name, kind, self._descriptors.address(kind))
        row = pool.rows.setdefault(self._initializers.whole(kind, value), len(pool.rows))
        return f"{{{pool.descriptor}, &{pool.name}[{row}], {offset}}},"


def _designator(path: tuple[Field | Variant, ...]) -> str:
    # A level can only name what no game's member hides, so each step is spelt as it is in the schema.
    return ".".join(cnames.member(step) if isinstance(step, Field) else step.name for step in path)
