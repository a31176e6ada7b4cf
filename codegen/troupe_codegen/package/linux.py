"""Linux on x86-64, with glibc 2.17 or later."""

import re
import shutil
import subprocess
from pathlib import Path

from .steps import say
from .target import Game, Notice
from .zig import ZigTarget

_GLIBC = re.compile(r"(lib(c|m|dl|rt|pthread|resolv|util)|ld-linux-x86-64)\.so\.\d")


class Linux(ZigTarget):
    name = "linux"
    archive_suffix = ".tar.gz"

    def notices(self) -> list[Notice]:
        summary = "glibc's start-up code: LGPL-2.1-or-later, with an exception for programs that are linked with it"
        return [*super().notices(), Notice("glibc", summary, self.library_folder() / "libc/glibc/LICENSES")]

    def stage(self, game: Game, folder: Path) -> None:
        super().stage(game, folder)
        for library in _shared_libraries(game.executable):
            if not _GLIBC.fullmatch(library):
                say(f"warning: {game.name} will not start for a player who lacks {library}; link it statically")


def _shared_libraries(executable: Path) -> list[str]:
    if not shutil.which("readelf"):
        return []
    listing = subprocess.run(["readelf", "--dynamic", executable], capture_output=True, text=True, errors="replace")
    return re.findall(r"\(NEEDED\).*\[(.*)\]", listing.stdout)
