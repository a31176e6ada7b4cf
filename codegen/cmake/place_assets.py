"""place_assets.py DESTINATION FOLDER...: makes the destination hold the folders' files and no others.

A later folder's file stands in for an earlier one's. Hidden files are left out, and unchanged ones are not copied.
"""

import os
import shutil
import sys
from pathlib import Path


def files_under(folder: Path, within: tuple[Path, ...] = ()) -> list[Path]:
    """Follows links, except one that leads back to a folder above it."""
    if folder.resolve() in within:
        return []
    shown = [path for path in folder.iterdir() if not path.name.startswith(".")]
    below = [file for path in shown if path.is_dir() for file in files_under(path, (*within, folder.resolve()))]
    return [path for path in shown if path.is_file()] + below


def signature(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def remove_stale(destination: Path, wanted: dict[Path, Path]) -> None:
    for parent, folders, names in os.walk(destination, topdown=False):
        for path in (Path(parent, name) for name in (*names, *folders)):
            if path.is_symlink():
                path.unlink()
            elif path.is_dir():
                if not any(path.iterdir()):
                    path.rmdir()
            elif path not in wanted or signature(path) != signature(wanted[path]):
                path.unlink()


def place(destination: Path, folders: list[Path]) -> None:
    for folder in folders:
        if folder.resolve().is_relative_to(destination.resolve()) or destination.resolve().is_relative_to(
            folder.resolve()
        ):
            sys.exit(f"error: cannot place the assets in {destination}, which overlaps their own folder {folder}")
    wanted = {destination / file.relative_to(folder): file for folder in folders for file in files_under(folder)}
    remove_stale(destination, wanted)
    destination.mkdir(parents=True, exist_ok=True)
    for copy, original in wanted.items():
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(original, copy)


if __name__ == "__main__":
    try:
        place(Path(sys.argv[1]), [Path(folder) for folder in sys.argv[2:]])
    except OSError as error:
        sys.exit(f"error: cannot place the assets: {error}")
