"""Tells which files have changed, once whoever is saving them has finished."""

import contextlib
import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..cli.files import is_build_folder
from . import inotify

# How many seconds to wait: for the next file of several, for a file that was moved aside to be written again, for a
# writer to close its file, and for all of that.
_FOR_ANOTHER, _FOR_RETURN, _FOR_CLOSE, _AT_MOST = 0.015, 0.15, 1.0, 5.0


class Change(NamedTuple):
    existed: bool
    exists: bool


@dataclass
class _Folder:
    watch: int
    files: set[str] = field(default_factory=set)


def is_under(path: str, folder: str) -> bool:
    return path.startswith(folder.rstrip("/") + "/")


def changed_since(path: str, moment: int) -> bool:
    """By the time that no tool can set back. `moment` is a file's time, since the disk's clock is coarser than ours."""
    try:
        return os.stat(path).st_ctime_ns >= moment
    except OSError:
        return False


class Watcher:
    """`matters` is given a file's path and whether the file is new."""

    def __init__(self, matters: Callable[[str, bool], bool]) -> None:
        self._inotify = inotify.Inotify()
        self.descriptor = self._inotify.descriptor
        self._matters = matters
        self._trees: set[str] = set()
        self._single: set[str] = set()
        self._folders: dict[str, _Folder] = {}
        self._paths: dict[int, set[str]] = {}
        self._links: dict[str, set[str]] = {}  # by the file that they lead to
        self._existed: dict[str, bool] = {}  # of each changed file
        self._unclosed: set[str] = set()
        self._first = self._last = 0.0

    def watch(self, trees: Iterable[str], folders: Iterable[str], since: int) -> None:
        """Adds folders, with or without those inside them. What has changed there `since` counts as a change."""
        known = set(self._folders)
        new_trees = set(trees) - self._trees
        self._trees |= new_trees
        self._single.update(folders)
        for tree in new_trees:
            self._open(tree, is_new=False)
        self._open_roots(is_new=False)
        for folder in self._folders.keys() - known:
            for path in self._files_in(folder):
                if self._matters(path, False) and changed_since(path, since):
                    self._note(path, existed=True)

    def read(self) -> None:
        for watch, mask, name in self._inotify.events():
            if mask & inotify.OVERFLOW:
                self._reopen("/")
            for folder in list(self._paths.get(watch, ())):
                if mask & inotify.FOLDER_GONE:
                    self._reopen(folder)
                elif name and folder in self._folders:
                    self._take_event(folder, name, mask)

    def seconds_to_wait(self) -> float | None:
        """None while nothing has changed."""
        if not self._existed:
            return None
        pause = _FOR_ANOTHER
        if self._unclosed:
            pause = _FOR_CLOSE
        elif any(existed and not os.path.exists(path) for path, existed in self._existed.items()):
            pause = _FOR_RETURN
        return max(0, min(self._last + pause, self._first + _AT_MOST) - time.monotonic())

    def take(self) -> dict[str, Change]:
        changes = {path: Change(existed, os.path.isfile(path)) for path, existed in self._existed.items()}
        self._existed.clear()
        self._unclosed.clear()
        return {path: change for path, change in changes.items() if any(change)}

    def _take_event(self, folder: str, name: str, mask: int) -> None:
        path = os.path.join(folder, name)
        if path in self._folders or os.path.isdir(path):
            if not mask & inotify.ATTRIB:
                self._reopen(path)
            return
        if name == "CMakeCache.txt" and folder not in self._trees:
            self._close(folder, is_gone=False)
            self._open_roots(is_new=False)
            return
        files = self._folders[folder].files
        for each in (path, *self._links.get(path, ())):
            if self._note(each, existed=name in files) and not mask & inotify.ATTRIB:
                is_open = mask & inotify.MODIFY or (mask & inotify.CREATE and _is_empty(path))
                (self._unclosed.add if is_open else self._unclosed.discard)(each)
        if mask & (inotify.DELETE | inotify.MOVED_FROM):
            files.discard(name)
        elif mask & (inotify.CREATE | inotify.MOVED_TO):
            self._add_file(folder, name)

    def _note(self, path: str, existed: bool) -> bool:
        if path not in self._existed and not self._matters(path, not existed):
            return False
        self._last = time.monotonic()
        if not self._existed:
            self._first = self._last
        self._existed.setdefault(path, existed)
        return True

    def _files_in(self, folder: str) -> list[str]:
        return [os.path.join(folder, name) for name in self._folders[folder].files]

    def _add_file(self, folder: str, name: str) -> None:
        self._folders[folder].files.add(name)
        path = os.path.join(folder, name)
        if os.path.islink(path) and self._matters(path, False):
            target = os.path.realpath(path)
            self._links.setdefault(target, set()).add(path)
            self._single.add(os.path.dirname(target))
            if os.path.dirname(target) not in self._folders:
                self._open(os.path.dirname(target), is_new=False)

    def _is_in_tree(self, path: str) -> bool:
        while path not in self._trees:
            parent, name = os.path.split(path)
            # Another build is known by these before it has a cache.
            if not name or name.startswith(".") or name == "CMakeFiles" or is_build_folder(path):
                return False
            path = parent
        return True

    def _open(self, folder: str, is_new: bool) -> None:
        watch = self._inotify.add(folder)
        # A link may lead back to a folder above it.
        if watch is None or any(is_under(folder, other) for other in self._paths.get(watch, ())):
            return
        self._paths.setdefault(watch, set()).add(folder)
        self._folders.setdefault(folder, _Folder(watch))
        entries = []
        with contextlib.suppress(OSError):
            entries = list(os.scandir(folder))
        for entry in entries:
            if not os.path.isdir(entry):
                self._add_file(folder, entry.name)
                if is_new:
                    self._note(entry.path, existed=False)
            elif self._is_in_tree(entry.path):
                self._open(entry.path, is_new)

    def _open_roots(self, is_new: bool) -> None:
        """One that is missing is awaited in the nearest folder above it."""
        for root in self._trees | self._single:
            folder = root
            while folder not in self._folders and not os.path.isdir(folder):
                folder = os.path.dirname(folder)
            if folder not in self._folders:
                self._open(folder, is_new and folder == root)

    def _close(self, top: str, is_gone: bool) -> None:
        for folder in [each for each in self._folders if each == top or is_under(each, top)]:
            for path in self._files_in(folder) if is_gone else ():
                self._note(path, existed=True)
            watch = self._folders.pop(folder).watch
            self._paths[watch].remove(folder)
            if not self._paths[watch]:
                del self._paths[watch]
                self._inotify.remove(watch)

    def _reopen(self, folder: str) -> None:
        self._close(folder, is_gone=True)
        if self._is_in_tree(folder):
            self._open(folder, is_new=True)
        self._open_roots(is_new=True)


def _is_empty(path: str) -> bool:
    """A new link is never opened, so it is never closed."""
    try:
        return os.lstat(path).st_size == 0
    except OSError:
        return False
