"""Keeps a build that writes one of its own inputs each time from starting itself for ever."""

import zlib
from pathlib import Path

from .watcher import Change, changed_since


class Echoes:
    def __init__(self, stamp: Path) -> None:
        self._stamp = stamp
        self._ended = 0
        self._last: dict[str, int] = {}  # the checksum of each file that changed during the build before the last

    def end_build(self) -> None:
        self._stamp.touch()
        self._ended = self._stamp.stat().st_mtime_ns

    def without_echoes(self, changes: dict[str, Change], trusts: bool) -> dict[str, Change]:
        """Leaves out a file that was written alike during two builds running, if it `trusts` the second."""
        earlier = self._last if trusts else {}
        present = (path for path, change in changes.items() if change.exists)
        self._last = {path: _checksum(path) for path in present if not changed_since(path, self._ended + 1)}
        echoes = {path for path, _ in self._last.items() & earlier.items()}
        return {path: each for path, each in changes.items() if path not in echoes}


def _checksum(path: str) -> int:
    try:
        return zlib.crc32(Path(path).read_bytes())
    except OSError:
        return -1
