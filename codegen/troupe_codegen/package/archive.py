"""Packs a folder so that the same files always give the same bytes."""

import gzip
import os
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

# The earliest that a zip can hold, less worry about time zones.
_DATE = (1980, 1, 2, 0, 0, 0)
_SECONDS = 315619200


def write_archive(path: Path, folder: Path, root: Path) -> None:
    """Names are relative to `root`, which is the folder or its parent. The archive appears whole or not at all."""
    members = {each.relative_to(root).as_posix(): each for each in sorted([folder, *folder.rglob("*")]) if each != root}
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            (_write_zip if path.suffix == ".zip" else _write_tar)(file, members)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _permissions(name: str, path: Path) -> int:
    """Only a program at the top may be run, whatever the author's disk says of the assets."""
    is_program = name.count("/") <= 1 and path.stat().st_mode & stat.S_IXUSR
    return 0o755 if is_program or path.is_dir() else 0o644


def _write_tar(file: BinaryIO, members: Mapping[str, Path]) -> None:
    with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed, tarfile.TarFile(mode="w", fileobj=packed) as archive:
        for name, path in members.items():
            entry = tarfile.TarInfo(name)
            entry.mode, entry.mtime = _permissions(name, path), _SECONDS
            if path.is_dir():
                entry.type = tarfile.DIRTYPE
                archive.addfile(entry)
            else:
                entry.size = path.stat().st_size
                with path.open("rb") as content:
                    archive.addfile(entry, content)


def _write_zip(file: BinaryIO, members: Mapping[str, Path]) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for name, path in members.items():
            if path.is_file():
                entry = zipfile.ZipInfo(name, _DATE)
                entry.external_attr = (stat.S_IFREG | _permissions(name, path)) << 16
                entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, path.stat().st_size
                with path.open("rb") as content, archive.open(entry, "w") as packed:
                    shutil.copyfileobj(content, packed)
