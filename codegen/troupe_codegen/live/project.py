"""A game's own CMake project, configured with codegen/cmake/Live.cmake."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cli.files import CommandError
from ..package.cache import write_if_different
from ..package.runtime import ROOT
from .builds import Build
from .graph import Graph
from .precompiled import starts_with_troupe
from .runtime import Runtime
from .tools import Mistake, Wait

_SETTINGS = ("-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_POSITION_INDEPENDENT_CODE=ON", "-DCMAKE_COLOR_DIAGNOSTICS=ON")
_OWN_MAIN = "A game with a main of its own cannot be edited: add it with troupe_add_game, and leave that main out."


class OtherTroupe(Exception):
    """The project brings a Troupe of its own, whose command must take over."""

    def __init__(self, command: Path, setting: str) -> None:
        self.command = command
        self.setting = setting  # with which it configures as this one did


@dataclass(frozen=True)
class Game:
    target: str
    codegen: Path
    work: Path
    module: Path
    host: Path
    executable: Path  # the ordinary one
    generated: Path
    schemas: list[str]
    schemas_target: str  # makes those that the build generates
    assets: str
    source_folders: list[str]
    given_sources: list[str]  # as SOURCES of troupe_add_game
    sources: list[str]  # all that the module compiles
    include_folders: list[str]
    shared_libraries: list[str]  # that the project builds


def _read_game(record: Path) -> Game:
    told = dict(line.split("=", 1) for line in os.fsdecode(record.read_bytes()).split("\n") if line)

    def paths(key: str) -> list[str]:
        return [os.path.normpath(os.path.join(told["folder"], each)) for each in told[key].split(";") if each]

    return Game(
        record.name,
        Path(told["codegen"]),
        Path(told["work"]),
        Path(told["module"]),
        Path(told["host"]),
        Path(told["executable"]),
        Path(told["generated"]),
        paths("schemas"),
        told["schemas_target"],
        told["assets"],
        paths("source_folders"),
        paths("given_sources"),
        paths("sources"),
        paths("include_folders"),
        paths("shared_libraries"),
    )


class Project:
    def __init__(self, source: Path, folder: Path, chosen: str | None, settings: Sequence[str], wait: Wait) -> None:
        self.source = source
        self.graph = Graph(folder)
        self.game: Game | None = None
        self.needs_configuring = True
        self._chosen = chosen
        self._steps_run: list[str] = []
        self._runtime = Runtime(settings, folder, wait)
        finding = f"-DTroupe_DIR={self._runtime.config_folder}"
        self._config = next((each for each in settings if each.startswith("-DTroupe_DIR")), finding)
        others = [each for each in settings if each != self._config]
        self.build = Build(source, folder, [*_SETTINGS, self._config, *others], wait)

    def configure(self) -> tuple[Game, str]:
        """Does so only if it must. Gives the game, and CMake's warnings."""
        warnings = self._configure() if self.needs_configuring else ""
        # The build tool may have configured, too.
        self.game = game = _read_game(self._choose())
        if game.codegen.resolve() not in (ROOT / "codegen", self._runtime.codegen):
            raise OtherTroupe(game.codegen / "troupe", self._config)
        ours = ("/troupe-live.c", "/cmake_pch.h.c")
        c_files = (path for path in game.sources if path.endswith(".c") and not path.endswith(ours))
        plain = ";".join(path for path in c_files if not starts_with_troupe(path))
        listing = game.work / "plain.txt"
        if (plain or listing.exists()) and write_if_different(listing, os.fsencode(plain)):
            warnings = self._configure()
        return game, warnings

    def run_link_steps(self, game: Game) -> str:
        """Once, and again if they change. They may read or run the executable, so it is built for them."""
        steps = self.graph.link_steps_of(str(game.executable))
        if not steps or steps == self._steps_run:
            return ""
        game.executable.unlink(missing_ok=True)
        output = self.build.build(f"{game.target}_troupe_ordinary")
        self._steps_run = steps
        return output

    def _configure(self) -> str:
        self.needs_configuring = True
        shutil.rmtree(self.build.folder / "troupe-games", ignore_errors=True)
        self._runtime.prepare()
        # A Troupe that is fetched from a branch must stay the one that is running.
        fetching = f"-DFETCHCONTENT_UPDATES_DISCONNECTED_TROUPE={'ON' if self.game else 'OFF'}"
        try:
            warnings = self.build.configure(fetching)
        except Mistake:
            if not self._runtime.prepare():
                raise
            warnings = self.build.configure(fetching)
        self.needs_configuring = False
        return warnings

    def _choose(self) -> Path:
        records = {path.name: path for path in sorted((self.build.folder / "troupe-games").glob("*"))}
        names = ", ".join(records)
        if not self._chosen and len(records) == 1:
            return records[names]
        if (wanted := self._chosen or (self.game.target if self.game else "")) in records:
            return records[wanted]
        if not records:
            problem = f"the project in {self.source} has no game to edit: it never calls troupe_add_game\n{_OWN_MAIN}"
        elif self._chosen:
            problem = f"the project has no game '{self._chosen}'; choose from {names}\n{_OWN_MAIN}"
        else:
            problem = f"the project has several games; choose one with --game: {names}"
        raise Mistake(f"error: {problem}\n") if self.game else CommandError(problem)
