"""Runs the programs that do the work, and shows how far they are."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..cli.files import CommandError

# How Ninja and Make begin a line that only says what they are doing.
PROGRESS = re.compile(r"\[ *(\d+/\d+|\d+%)\] ")
CHATTER = ("-- ", "ninja: no work to do", "ninja: Entering", "Not searching for unused", "Consolidate compiler")
_SECONDS_BETWEEN_LINES = 5


def say(text: str) -> None:
    print(f"troupe: {text}", file=sys.stderr, flush=True)


class Meter:
    """One line that a terminal rewrites, and that a log gets now and then."""

    def __init__(self) -> None:
        self.is_live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self.last_shown = time.monotonic()

    def show(self, count: str) -> None:
        if self.is_live:
            print(f"\r\033[K  {count}", end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self.last_shown >= _SECONDS_BETWEEN_LINES:
            self.last_shown = time.monotonic()
            print(f"  {count}", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.is_live:
            print("\r\033[K", end="", file=sys.stderr, flush=True)


def run(command: Sequence[str | Path], environment: Mapping[str, str], failure: str, is_trial: bool = False) -> None:
    """Passes on its warnings and errors, unless it is a trial that fails.

    If this process is stopped, so is all that the command started.
    """
    meter = Meter()
    held = []
    with subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        try:
            for raw in process.stdout or ():
                line = raw.decode(errors="replace")
                if progress := PROGRESS.match(line):
                    meter.show(progress[1])
                elif line.startswith(CHATTER):
                    continue
                elif is_trial:
                    held.append(raw)
                else:
                    meter.clear()
                    _pass_on(raw)
            process.wait()
        except BaseException:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.communicate()
            raise
        finally:
            meter.clear()
    if process.returncode != 0:
        raise CommandError(failure)
    _pass_on(b"".join(held))


def _pass_on(output: bytes) -> None:
    sys.stderr.buffer.write(output)
    sys.stderr.flush()
