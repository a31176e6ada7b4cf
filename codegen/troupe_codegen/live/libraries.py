"""The shared libraries that a project builds. A process loads a name only once, so each edit of one gets another."""

import contextlib
import glob
import hashlib
import itertools
import os
import string
from collections.abc import Sequence
from pathlib import Path

# One takes the place of "lib", so that nothing moves in the files that name the library.
_PREFIX_LENGTH = 3


class SharedLibraries:
    def __init__(self) -> None:
        self._names: dict[Path, dict[bytes, bytes]] = {}  # of each library's builds, by their digests
        self._prefixes = map("".join, itertools.product(string.digits + string.ascii_uppercase, repeat=_PREFIX_LENGTH))

    def bind(self, binary: bytes, libraries: Sequence[str]) -> bytes:
        """Has a module, or a library, ask for the present build of each that it needs."""
        for path in libraries:
            name = os.fsencode(os.path.basename(path))
            if name + b"\0" in binary and os.path.exists(path):
                present = self._present_name(Path(path), [other for other in libraries if other != path])
                binary = _renamed(binary, name, present)
        return binary

    def _present_name(self, path: Path, others: Sequence[str]) -> bytes:
        binary, name = self.bind(path.read_bytes(), others), os.fsencode(path.name)
        digest, rest = hashlib.sha256(binary).digest(), path.name[_PREFIX_LENGTH:]
        if path not in self._names:
            for left_over in path.parent.glob("[0-9]" + "[0-9A-Z]" * (_PREFIX_LENGTH - 1) + glob.escape(rest)):
                with contextlib.suppress(OSError):
                    left_over.unlink()
        names = self._names.setdefault(path, {digest: name})
        if digest not in names:
            copy = path.with_name(next(self._prefixes) + rest)
            copy.write_bytes(_renamed(binary, name, os.fsencode(copy.name)))
            names[digest] = os.fsencode(copy.name)
        return names[digest]


def _renamed(binary: bytes, old: bytes, new: bytes) -> bytes:
    """The loader's table of names comes before any text of the program's."""
    return binary.replace(b"\0" + old + b"\0", b"\0" + new + b"\0", 1)
