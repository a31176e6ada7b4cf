"""Warns of a level that shows an asset which only other levels load."""

from collections.abc import Iterator
from functools import cache

from ..diagnostics import Diagnostics
from ..model.declarations import Class, Field, Value, Variant
from ..model.schema import Asset, Level, LevelActor

_Path = tuple[Field | Variant, ...]


def check_level_assets(levels: list[Level], diagnostics: Diagnostics) -> None:
    listed = {asset for level in levels for asset in level.assets}
    for level in levels:
        # Its load step may load them by path.
        absent = set() if level.load else listed.difference(level.assets)
        for actor in level.actors if absent else ():
            for asset in _shown_by(actor):
                if asset in absent:
                    absent.remove(asset)
                    message = f"level '{level.name}' shows the asset '{asset.name}', which only other levels load"
                    diagnostics.warning(actor.place, message, f"add {asset.name} to its assets")


def _shown_by(actor: LevelActor) -> Iterator[Asset]:
    values = _default_assets(actor.type) | {patch.path: patch.value for patch in actor.patches}
    return (value for path, value in values.items() if isinstance(value, Asset) and _is_drawn(path))


def _is_drawn(path: _Path) -> bool:
    """A game's own field may name an asset for later; one of the framework's is drawn."""
    return len(path) > 1 and isinstance(path[0], Field) and isinstance(path[0].type, Class) and path[1].builtin


@cache
def _default_assets(cls: Class) -> dict[_Path, Value]:
    return dict(_assets_in(cls.defaults, ()))


def _assets_in(values: dict[Field, Value], path: _Path) -> Iterator[tuple[_Path, Value]]:
    for field, value in values.items():
        if isinstance(value, Asset):
            yield (*path, field), value
        elif isinstance(value, dict):
            yield from _assets_in(value, (*path, field))
