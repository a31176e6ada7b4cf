"""Whether the files that a schema names are in the game's asset folders."""

import functools
import os

from ..diagnostics import Diagnostics, Place, quoted
from ..model.schema import Schema


def check_asset_files(schema: Schema, folders: list[str], diagnostics: Diagnostics) -> None:
    declared = schema.own
    named = [(asset.path, asset.path_place) for asset in declared.assets.values()]
    named += [(cue.file, cue.file_place) for cue in declared.cues.values() if cue.file]
    if schema.game and schema.game.icon:
        named.append((schema.game.icon, schema.game.icon_place))
    _files_under.cache_clear()  # `troupe dev` asks again when they have changed
    for path, place in named:
        if folders:
            _check(path, place, folders, diagnostics)
        else:
            hint = "give troupe_add_game the folder that holds it, as in ASSETS assets"
            diagnostics.error(place, f"{quoted(path)} needs an asset folder, and the game has none", hint)


def _check(path: str, place: Place, folders: list[str], diagnostics: Diagnostics) -> None:
    steps = [step for step in path.split("/") if step not in ("", ".")]
    found = [os.path.join(folder, *steps) for folder in folders if _holds(folder, steps)]
    if any(step.startswith(".") for step in steps):
        hint = "no file or folder whose name starts with '.' is placed with the game"
        diagnostics.error(place, f"{quoted(path)} is hidden", hint)
    elif any(map(os.path.isfile, found)):
        return
    elif any(map(os.path.isdir, found)):
        diagnostics.error(place, f"{quoted(path)} is a folder, not a file")
    else:
        files = [file for folder in folders for file in _files_under(folder) if file != "/".join(steps)]
        message = f"there is no file {quoted(path)} in {' or '.join(folders)}"
        if same := [file for file in files if file.lower() == "/".join(steps).lower()]:
            diagnostics.error(place, message, f"case matters: did you mean '{same[0]}'?")
        else:
            diagnostics.unknown(place, message, path, files, "a path is relative to the asset folder")


def _holds(folder: str, steps: list[str]) -> bool:
    """Compares names itself, since this disk may ignore case and a player's may not."""
    return all(step in _names_in(os.path.join(folder, *steps[:depth])) for depth, step in enumerate(steps))


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


@functools.cache
def _files_under(folder: str) -> list[str]:
    return [
        os.path.relpath(os.path.join(parent, name), folder) for parent, _, names in os.walk(folder) for name in names
    ]
