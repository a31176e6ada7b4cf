"""Where a project is built: in the cache, apart from its author's own builds."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from ..cli.files import CommandError
from ..package.cache import cache_folder
from ..package.game_builds import build_folder_of


@contextlib.contextmanager
def claim_build_folder(source: Path) -> Iterator[Path]:
    lock = os.open(source, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"another troupe dev is running in {source}; stop that one first") from None
        yield _folder_in_cache(source)
    finally:
        os.close(lock)


def _folder_in_cache(source: Path) -> Path:
    try:
        return build_folder_of(source, cache_folder() / "dev", goes_by_times=False)
    except OSError as error:
        advice = "Set XDG_CACHE_HOME to a folder that can be written."
        raise CommandError(f"cannot build in {cache_folder()}: {error.strerror}\n{advice}") from None
