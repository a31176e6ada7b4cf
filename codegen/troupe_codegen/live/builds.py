"""A CMake build for this machine, kept in the cache."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..package.builds import choose_generator, forget_settings
from ..package.cache import write_if_different
from .tools import Wait, jobs, run

_COMPILER_SETTINGS = ("CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS")


class Build:
    def __init__(self, source: Path, folder: Path, settings: Sequence[str], wait: Wait) -> None:
        self.source, self.folder, self._wait = source, folder, wait
        self._generator = choose_generator()
        self._settings = ["-DTROUPE_FOR_DEV=ON", "-DBUILD_TESTING=OFF", *settings]
        if (folder / ("Makefile" if self._generator == "Ninja" else "build.ninja")).exists():
            shutil.rmtree(folder)
        described = ascii((self._generator, self._settings, [os.environ.get(each) for each in _COMPILER_SETTINGS]))
        if write_if_different(folder / "troupe-settings.txt", described.encode()):
            forget_settings(folder)

    def configure(self, *more: str) -> str:
        is_first = not (self.folder / "CMakeCache.txt").exists()
        options = ["-G", self._generator, "--log-level=NOTICE", "--no-warn-unused-cli", *more, *self._settings]
        try:
            return run(["cmake", "-S", self.source, "-B", self.folder, *options], self._wait)
        except BaseException:
            # It may hold a wrong answer, such as that the compiler does not work.
            if is_first:
                forget_settings(self.folder)
            raise

    def build(self, target: str, shows_progress: bool = False) -> str:
        tool = ["ninja", "-d", "keepdepfile"] if self._generator == "Ninja" else ["make", "--no-print-directory"]
        return run([*tool, "-C", self.folder, "-j", jobs(), target], self._wait, shows_progress)

    def install(self) -> None:
        run(["cmake", "--install", self.folder], self._wait)
