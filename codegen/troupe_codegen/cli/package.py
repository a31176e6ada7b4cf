"""troupe package"""

import argparse
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from .files import CommandError

_PLATFORMS = ("linux", "windows", "web")


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Builds a game for its players, and prints the path of its archive."
    parser = add_parser("package", help="make the archive that players get", description=description)
    parser.add_argument("folder", metavar="DIR", help="the game's CMake project")
    parser.add_argument(
        "--for", dest="platforms", action="append", required=True, choices=_PLATFORMS, help="may be repeated"
    )
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where the archives go")
    about = "one of the project's games; may be repeated (default: all of them)"
    parser.add_argument("--game", dest="games", action="append", default=[], metavar="NAME", help=about)
    about = "a CMake setting for the project, or for Troupe, such as TROUPE_SOUND=OFF"
    parser.add_argument("-D", dest="settings", action="append", default=[], metavar="NAME=VALUE", help=about)
    parser.set_defaults(run=run)


def project_folder(given: str) -> Path:
    source = Path(os.path.realpath(given))
    if not (source / "CMakeLists.txt").is_file():
        raise CommandError(f"there is no CMakeLists.txt in '{given}'; name the folder of a game's project")
    return source


def run(arguments: argparse.Namespace) -> int:
    import tempfile

    from ..package import TARGETS
    from ..package.project import package

    source, out = project_folder(arguments.folder), Path(arguments.out)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    options = [f"-D{setting}" for setting in arguments.settings]
    try:
        # Before the minutes of building, and not after.
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise CommandError(f"cannot write in {out}: {error.strerror}") from None
    try:
        for platform in dict.fromkeys(arguments.platforms):
            for archive in package(source, TARGETS[platform](), out, arguments.games, options):
                sys.stdout.buffer.write(os.fsencode(archive) + b"\n")
                sys.stdout.flush()
    except OSError as error:
        raise CommandError(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from None
    return 0
