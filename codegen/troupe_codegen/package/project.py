"""Builds a game's own CMake project against the cached Troupe, and makes each game's archive."""

import argparse
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..cli.files import CommandError
from ..cli.loading import load_and_report
from .archive import write_archive
from .builds import Build
from .cache import locked
from .game_builds import build_folder_of
from .runtime import Runtime
from .steps import say
from .target import Game, Target


def package(source: Path, target: Target, out: Path, chosen: Sequence[str], options: Sequence[str]) -> Iterator[Path]:
    """Gives each archive once it is written."""
    runtime = Runtime(target)
    with locked(runtime.folder):
        runtime.copy_source()
        folder = build_folder_of(source, runtime.folder / "games")
        build = Build(source.name, source, folder, target, runtime.toolchains)
        records = folder / "troupe-games"
        shutil.rmtree(records, ignore_errors=True)
        _configure(build, runtime, options)
        say(f"building {source.name} for {target.name}")
        games = [_read_game(record) for record in _choose(sorted(records.glob("*")), chosen, source)]
        for game in games:
            game.work.mkdir(parents=True, exist_ok=True)
            target.prepare(game)
        build.build(*(game.target for game in games))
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


def _choose(records: list[Path], chosen: Sequence[str], source: Path) -> list[Path]:
    names = [record.name for record in records]
    if not names:
        raise CommandError(f"the project in {source} has no game: it never calls troupe_add_game")
    for name in chosen:
        if name not in names:
            raise CommandError(f"the project has no game '{name}'; choose from {', '.join(names)}")
    return [record for record in records if record.name in chosen or not chosen]


def _read_game(record: Path) -> Game:
    """Reads what troupe_record_game_ wrote."""
    name, executable, assets, notices, work, *schemas = os.fsdecode(record.read_bytes()).rstrip("\n").split("\n")
    folders = [assets] if assets else []
    schema = load_and_report(argparse.Namespace(paths=schemas, framework=False, assets=folders))
    if not schema or not schema.game:
        raise CommandError(f"the schema of {record.name} has errors")
    icon = Path(assets, schema.game.icon) if schema.game.icon else None
    placed = Path(f"{executable}.assets") if assets else None
    return Game(
        record.name,
        name,
        schema.game.name,
        schema.game.title,
        icon,
        Path(executable),
        placed,
        Path(notices),
        Path(work),
    )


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
