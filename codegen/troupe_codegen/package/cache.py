"""The user's cache, which several runs may share."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from .steps import say


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "troupe").resolve()


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out of a folder, which need not exist."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"waiting for another run to finish with {folder}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def write_if_different(path: Path, content: bytes) -> bool:
    """A file that is the same keeps its time, so nothing is built again. Gives whether it wrote."""
    if path.is_file() and path.read_bytes() == content:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return True
