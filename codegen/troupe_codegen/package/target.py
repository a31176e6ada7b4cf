"""What a platform must say about itself, and what it is told about a game."""

import shutil
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Game:
    """One of the project's games, once it is built."""

    name: str  # the executable's, less its suffix
    schema_name: str  # game.name, which the user's folder is called by
    title: str
    icon: Path | None
    executable: Path
    assets: Path | None  # a copy, with no links or hidden files
    notices: Path
    work: Path  # for files that the build reads; the toolchain's troupe_adapt_game_ is given it too


@dataclass(frozen=True)
class Notice:
    """The licence of something that the toolchain links into every game."""

    name: str  # it becomes notices/<name>.txt
    summary: str  # such as "LLVM's libc++: Apache-2.0 WITH LLVM-exception"
    file: Path


class Target(ABC):
    """Its toolchain file is cmake/toolchains/<name>.cmake. Making one finds its tools, or installs them."""

    name: str
    archive_suffix: str  # ".tar.gz" or ".zip"
    unpacks_into_folder = True
    build_type = "Release"

    @abstractmethod
    def environment(self) -> dict[str, str]:
        """What CMake and the compilers run with. If it changes, all is built again."""

    @abstractmethod
    def notices(self) -> list[Notice]: ...

    def prepare(self, work: Path) -> None:  # noqa: B027
        """Writes in a game's work folder what its first build needs."""

    def adapt(self, game: Game) -> bool:
        """Brings that folder into line with the game. Gives whether it must be built again."""
        return False

    def stage(self, game: Game, folder: Path) -> None:
        """Puts what a player gets into an empty folder. The notices are added afterwards."""
        shutil.copy(game.executable, folder)
        if game.assets:
            shutil.copytree(game.assets, folder / game.assets.name)
