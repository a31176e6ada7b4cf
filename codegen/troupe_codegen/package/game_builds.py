"""The build folders of games. They lie in the cache, so their authors never see or clean them."""

import hashlib
import os
import shutil
from pathlib import Path

from ..cli.files import is_build_folder


def build_folder_of(source: Path, parent: Path, goes_by_times: bool = True) -> Path:
    """It is emptied if a build that goes by times could not be trusted. Those of projects that are gone are removed."""
    for note in parent.glob("*.source"):
        if not os.path.isdir(note.read_bytes()):
            shutil.rmtree(note.with_suffix(""), ignore_errors=True)
            note.unlink()
    folder = parent / hashlib.sha256(os.fsencode(source)).hexdigest()[:16]
    note = folder.with_suffix(".source")
    if goes_by_times and note.exists() and _has_backdated_file(source, note.stat().st_mtime_ns):
        shutil.rmtree(folder, ignore_errors=True)
    parent.mkdir(parents=True, exist_ok=True)
    note.write_bytes(os.fsencode(source))
    return folder


def _has_backdated_file(source: Path, last_build: int) -> bool:
    """A file that came out of an archive or a backup keeps its old time, so a build tool would miss it."""
    for parent, folders, names in os.walk(source):
        folders[:] = [each for each in folders if each[0] != "." and not is_build_folder(os.path.join(parent, each))]
        for name in names:
            status = os.lstat(os.path.join(parent, name))
            if status.st_mtime_ns < last_build <= status.st_ctime_ns:
                return True
    return False
