"""Troupe and its libraries, built once for each target and installed in the cache."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import VERSION
from ..cli.loading import FRAMEWORK_SCHEMA
from .builds import Build
from .cache import cache_folder, write_if_different
from .steps import say
from .target import Target

# A checkout and an installed Troupe both have these, side by side.
ROOT = Path(FRAMEWORK_SCHEMA).parent
_PARTS = ("CMakeLists.txt", "cmake", "codegen", "generated", "notices", "runtime", "schema")


def _files(root: Path) -> Iterator[Path]:
    for part in _PARTS:
        for path in (root / part, *(root / part).rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and not any(step.startswith(".") or step == "__pycache__" for step in name.parts):
                yield name


def copy_source(copy: Path) -> bool:
    """A copy changes by content, so neither moving Troupe nor a package's old file times mislead the build.

    Gives whether it changed.
    """
    wanted = set(_files(ROOT))
    gone = set(_files(copy)) - wanted
    for name in gone:
        (copy / name).unlink()
    written = [name for name in wanted if write_if_different(copy / name, (ROOT / name).read_bytes())]
    for name in wanted:
        (copy / name).chmod(0o755 if os.access(ROOT / name, os.X_OK) else 0o644)
    return bool(gone or written)


def remove_uninstalled(build_folder: Path, prefix: Path) -> None:
    """A schema file or a notice of an earlier build would still be read."""
    installed = set(map(Path, os.fsdecode((build_folder / "install_manifest.txt").read_bytes()).split("\n")))
    for path in (prefix / "share").rglob("*"):
        if path.is_file() and path.suffix != ".pyc" and path not in installed:
            path.unlink()


class Runtime:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.folder = cache_folder() / "builds" / f"{VERSION}-{target.name}"
        self.source = self.folder / "source"
        self.toolchains = self.source / "cmake/toolchains"
        self.prefix = self.folder / "prefix"
        self.config_folder = self.prefix / "lib/cmake/Troupe"

    def update(self, options: Sequence[str]) -> None:
        first = "" if self.config_folder.exists() else ", which takes some minutes the first time"
        say(f"building Troupe for {self.target.name}{first}")
        build = Build("Troupe", self.source, self.folder / "build", self.target, self.toolchains)
        places = [f"-DCMAKE_INSTALL_PREFIX={self.prefix}", "-DCMAKE_INSTALL_LIBDIR=lib"]
        build.configure([*places, *(each for each in options if each.startswith("-DTROUPE_"))])
        build.build()
        build.install()
        remove_uninstalled(build.folder, self.prefix)
