"""Builds a game's own CMake project against the cached Troupe, and makes each game's archive."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from .archive import write_archive
from .builds import Build
from .cache import locked
from .game_builds import build_folder_of
from .records import built_game, choose, read_record
from .runtime import Runtime, copy_source
from .steps import say
from .target import Game, Target


def package(source: Path, target: Target, out: Path, chosen: Sequence[str], options: Sequence[str]) -> Iterator[Path]:
    """Gives each archive once it is written."""
    runtime = Runtime(target)
    with locked(runtime.folder):
        copy_source(runtime.source)
        folder = build_folder_of(source, runtime.folder / "games")
        build = Build(source.name, source, folder, target, runtime.toolchains)
        records = folder / "troupe-games"
        shutil.rmtree(records, ignore_errors=True)
        _configure(build, runtime, options)
        say(f"building {source.name} for {target.name}")
        wanted = choose([read_record(path) for path in sorted(records.glob("*"))], chosen, source)
        for record in wanted:
            record.work.mkdir(parents=True, exist_ok=True)
            target.prepare(record.work)
        names = [record.target for record in wanted]
        build.build(*names)
        games = [built_game(record) for record in wanted]
        if [game for game in games if target.adapt(game)]:
            build.build(*names)
        for game in games:
            yield _archive(game, target, out)


def _configure(build: Build, runtime: Runtime, options: Sequence[str]) -> None:
    settings = [f"-DTroupe_DIR={runtime.config_folder}", *options]
    if not runtime.config_folder.exists():
        say(f"preparing the compiler for {build.target.name}")
        # Only a project that embeds Troupe can do without ours.
        if build.configures(settings):
            return
    runtime.update(options)
    if not build.configures(settings):
        build.configure([*settings, f"-DCMAKE_PROJECT_INCLUDE={runtime.toolchains / 'SeeSystem.cmake'}"])


def _archive(game: Game, target: Target, out: Path) -> Path:
    staged = game.work / "staged" / game.name
    shutil.rmtree(staged.parent, ignore_errors=True)
    staged.mkdir(parents=True)
    target.stage(game, staged)
    _add_notices(game, target, staged / "notices")
    archive = out / f"{game.name}-{target.name}{target.archive_suffix}"
    write_archive(archive, staged, staged.parent if target.unpacks_into_folder else staged)
    shutil.rmtree(staged.parent)
    return archive


def _add_notices(game: Game, target: Target, folder: Path) -> None:
    shutil.copytree(game.notices, folder, dirs_exist_ok=True)
    with (folder / "README.txt").open("a", encoding="utf-8") as index:
        for notice in target.notices():
            shutil.copyfile(notice.file, folder / f"{notice.name}.txt")
            index.write(f"{notice.summary}. See {notice.name}.txt.\n")
