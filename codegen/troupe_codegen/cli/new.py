"""troupe new"""

import argparse
import contextlib
import os
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from .files import CommandError, write_if_changed
from .loading import FRAMEWORK_SCHEMA

_EDITOR_SCHEMA = "troupe.schema.json"


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Starts a small game that builds, runs and has a passing test."
    parser = add_parser("new", help="start a game", description=description)
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, which gives the game its name")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from ..starter import game_files, game_name

    if not arguments.folder:
        raise CommandError("the folder's name is empty; write . for this one")
    folder = Path(os.path.realpath(arguments.folder))
    folder_name = os.path.basename(os.path.abspath(arguments.folder))
    _refuse_if_occupied(folder, arguments.folder)
    _write_game(folder, game_files(folder_name))
    if awkward := _awkward_part(str(folder)):
        print(f"troupe: warning: CMake cannot build under a path with {awkward}; move it", file=sys.stderr)
    # As bytes, so that a path comes out as it went in under any locale.
    sys.stdout.buffer.write(os.fsencode(_next_steps(arguments.folder, game_name(folder_name))))
    return 0


def _awkward_part(path: str) -> str:
    lone_bracket = "a lone bracket" if path.count("[") != path.count("]") else ""
    return next((f"'{each}'" for each in ';"\\#<>' if each in path), lone_bracket)


def _refuse_if_occupied(folder: Path, given: str) -> None:
    try:
        if set(os.listdir(folder)) - {".git"}:
            raise CommandError(f"{given} is not empty; name a new or empty folder")
    except FileNotFoundError:
        pass
    except OSError as error:
        raise CommandError(f"cannot make a game in {given}: {error.strerror}") from None


def _write_game(folder: Path, files: dict[str, str]) -> None:
    """Writes all of the game or none of it."""
    from . import main

    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        for name, text in files.items():
            write_if_changed(str(folder / name), text)
        if main(["schema", str(folder / "schema"), "--out", str(folder / _EDITOR_SCHEMA)]) != 0:
            raise CommandError(f"cannot write {_EDITOR_SCHEMA}")
    except BaseException:
        for top in {Path(name).parts[0] for name in (*files, _EDITOR_SCHEMA)}:
            shutil.rmtree(folder / top, ignore_errors=True)
            with contextlib.suppress(OSError):
                os.remove(folder / top)
        with contextlib.suppress(OSError):
            for each in missing:
                each.rmdir()
        raise


def _locating_option() -> str:
    """What lets find_package reach the Troupe that this command belongs to."""
    root = Path(FRAMEWORK_SCHEMA).parent
    if (root / "cmake/checkout/TroupeConfig.cmake").exists():
        return f"-DTroupe_DIR={shlex.quote(str(root / 'cmake/checkout'))}"
    prefix = next((each for each in root.parents if (each / "include/troupe").is_dir()), root.parent.parent)
    return f"-DCMAKE_PREFIX_PATH={shlex.quote(str(prefix))}"


def _this_command() -> str:
    """What to type for this troupe, which a checkout does not put on the PATH."""
    launcher = Path(FRAMEWORK_SCHEMA).parent / "codegen/troupe"
    found = shutil.which("troupe")
    return "troupe" if found and Path(found).resolve() == launcher.resolve() else shlex.quote(str(launcher))


def _next_steps(folder: str, name: str) -> str:
    return (
        f"Made the game {name}. To play it, and edit it while it runs:\n\n"
        f"    cd {shlex.quote('./' * folder.startswith('-') + folder)}\n"
        f"    {_this_command()} dev\n\n"
        "Collect the gems with WASD or the arrow keys. Save a change to schema/game.yaml or src/game.c\n"
        "to see it at once, and press F12 for the inspector. For an ordinary build, and the test:\n\n"
        f"    cmake -B build {_locating_option()}\n"
        "    cmake --build build -j 4\n"
        "    ctest --test-dir build\n"
        f"    build/{name}\n\n"
        "README.md says where everything is.\n"
    )
