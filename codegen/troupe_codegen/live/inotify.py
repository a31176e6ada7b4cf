"""The C library's inotify."""

import ctypes
import errno
import os
import struct
from collections.abc import Iterator

from ..cli.files import CommandError

MODIFY, ATTRIB, CLOSE_WRITE = 0x2, 0x4, 0x8
MOVED_FROM, MOVED_TO, CREATE, DELETE = 0x40, 0x80, 0x100, 0x200
FOLDER_GONE = 0x400 | 0x800
OVERFLOW = 0x4000
_WATCHED = MODIFY | ATTRIB | CLOSE_WRITE | MOVED_FROM | MOVED_TO | CREATE | DELETE | FOLDER_GONE
_ONLY_FOLDERS = 0x1000000
_EVENT = struct.Struct("iIII")


class Inotify:
    def __init__(self) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self.descriptor: int = self._libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        if self.descriptor < 0:
            why = os.strerror(ctypes.get_errno())
            raise CommandError(f"cannot watch files: {why}\nRaise the limit fs.inotify.max_user_instances.")

    def add(self, folder: str) -> int | None:
        """The same number for every path to one folder, or None if it cannot be read."""
        watch: int = self._libc.inotify_add_watch(self.descriptor, os.fsencode(folder), _WATCHED | _ONLY_FOLDERS)
        if watch < 0 and ctypes.get_errno() == errno.ENOSPC:
            raise CommandError(f"cannot watch {folder}: too many folders\nRaise the limit fs.inotify.max_user_watches.")
        return watch if watch >= 0 else None

    def remove(self, watch: int) -> None:
        self._libc.inotify_rm_watch(self.descriptor, watch)

    def events(self) -> Iterator[tuple[int, int, str]]:
        """The watch, mask and file name of each that is waiting."""
        while True:
            try:
                data = os.read(self.descriptor, 1 << 16)
            except BlockingIOError:
                return
            end = 0
            while end < len(data):
                watch, mask, _, length = _EVENT.unpack_from(data, end)
                end += _EVENT.size + length
                yield watch, mask, os.fsdecode(data[end - length : end].rstrip(b"\0"))
