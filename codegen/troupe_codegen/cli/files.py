"""Finds, reads and writes files, and says plainly when it cannot."""

import contextlib
import os
from collections.abc import Iterable, Iterator

from ..syntax import MAX_FILE_BYTES


class CommandError(Exception):
    """A failure that has no place in a schema to point at."""


def _cannot(verb: str, path: str, error: OSError) -> CommandError:
    return CommandError(f"cannot {verb} {path}: {error.strerror or error}")


def find_schemas(paths: Iterable[str]) -> list[str]:
    """The files named, and the .yaml and .yml files under the folders named; each once, in sorted order."""
    found: dict[str, str] = {}
    for path in paths:
        files = list(_walk(path, set())) if os.path.isdir(path) else [path]
        if not files:
            raise CommandError(f"{path} holds no .yaml or .yml file")
        for each in files:
            found.setdefault(os.path.realpath(each), each)
    return sorted(found.values())


def _walk(folder: str, visited: set[str]) -> Iterator[str]:
    visited.add(os.path.realpath(folder))
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise _cannot("read", folder, error) from None
    # Editors and archivers leave hidden files about, such as .#ships.yaml and ._ships.yaml.
    for path in (os.path.join(folder, name) for name in names if not name.startswith(".")):
        if not os.path.isdir(path):
            if path.endswith((".yaml", ".yml")):
                yield path
        elif os.path.realpath(path) not in visited:
            yield from _walk(path, visited)


def read_schema(path: str) -> bytes:
    """Stops just past the limit, for the parser to report."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise _cannot("read", path, error) from None


def write_if_changed(path: str, text: str) -> None:
    """An untouched file is not compiled again, and an interrupted run leaves no half of one."""
    data = text.encode()
    with contextlib.suppress(OSError), open(path, "rb") as old:
        if old.read(len(data) + 1) == data:
            return
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
        os.replace(draft, path)
    except OSError as error:
        raise _cannot("write", path, error) from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)
