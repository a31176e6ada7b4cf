"""Reading and replacing a user's file."""

import contextlib
import os
import stat
import tempfile
from pathlib import Path

from ..syntax import MAX_FILE_BYTES
from .refusal import Refusal


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"cannot read {path.name}: {error.strerror}") from None


def replace(path: Path, before: bytes, after: bytes) -> None:
    """Whole or not at all, and only if it still holds `before`. A link stays a link, and the mode and owner stay."""
    real, draft = path.resolve(), ""
    try:
        status = real.stat()
        if not status.st_mode & stat.S_IWUSR or not os.access(real, os.W_OK):
            raise Refusal(f"{path.name} is read-only")
        handle, draft = tempfile.mkstemp(prefix=".troupe-", suffix=".tmp", dir=real.parent)
        with os.fdopen(handle, "wb") as file:
            file.write(after)
            file.flush()
            with contextlib.suppress(PermissionError):
                os.fchown(handle, status.st_uid, status.st_gid)
            os.fchmod(handle, stat.S_IMODE(status.st_mode))
            os.fsync(handle)
        if read(real) != before:
            raise Refusal(f"{path.name} has changed meanwhile, so nothing was written")
        os.replace(draft, real)
    except OSError as error:
        raise Refusal(f"cannot write {path.name}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)
