"""troupe dev"""

import argparse
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from .files import CommandError
from .package import project_folder

_STDERR = 2


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = "Builds and runs a game, and gives it each edit as it runs. The flags after -- are the game's."
    usage = "troupe dev [-h] [--game NAME] [-D NAME=VALUE] [DIR] [-- FLAG...]"
    parser = add_parser("dev", help="edit a game while it runs", description=description, usage=usage)
    parser.add_argument("folder", nargs="?", default=".", metavar="DIR", help="the game's CMake project (default: .)")
    parser.add_argument("--game", metavar="NAME", help="which of the project's games, if it has several")
    about = "a CMake setting for the project, or for Troupe, such as TROUPE_SOUND=OFF"
    parser.add_argument("-D", dest="settings", action="append", default=[], metavar="NAME=VALUE", help=about)
    parser.set_defaults(run=run)


def split_flags(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words, and the game's. argparse would take the first of those for DIR."""
    end = words.index("--") if words[:1] == ["dev"] and "--" in words else len(words)
    return words[:end], words[end + 1 :]


def run(arguments: argparse.Namespace) -> int:
    import platform

    if platform.system() != "Linux":
        raise CommandError("troupe dev runs only on Linux; elsewhere, build the game with CMake and start it again")
    from ..live.folders import claim_build_folder
    from ..live.project import OtherTroupe
    from ..live.session import Session

    _fill_closed_streams()
    source = project_folder(arguments.folder)
    settings = [f"-D{setting}" for setting in arguments.settings]
    _stop_on_signals()
    try:
        with claim_build_folder(source) as folder:
            return Session(source, folder, arguments.game, settings, arguments.flags).run()
    except OtherTroupe as other:
        return _hand_over(other.command, source, [*settings, other.setting], arguments)
    except BrokenPipeError:
        # Whoever read our messages has gone, as `head` does. Python would try the last one again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)
        return 128 + signal.SIGPIPE
    except OSError as error:
        raise CommandError(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from None


def _hand_over(command: Path, source: Path, settings: list[str], arguments: argparse.Namespace) -> int:
    chosen = [f"--game={arguments.game}"] if arguments.game else []
    words = [str(command), "dev", str(source), *chosen, *dict.fromkeys(settings), "--", *arguments.flags]
    os.execv(sys.executable, [sys.executable, *words])


def _fill_closed_streams() -> None:
    """Or the next file that the game opens would get all that it prints."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stderr = sys.stderr or os.fdopen(_STDERR, "w", errors="replace")


def _stop_on_signals() -> None:
    """As a game does: the first asks it to stop and the third insists, since wrappers send each one twice."""
    count = 0

    def stop(*_: object) -> None:
        nonlocal count
        count += 1
        if count in (1, 3):
            raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
