"""Runs CMake and the build tool, so that nothing that they start outlives this process."""

import ctypes
import os
import re
import signal
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from ..package.steps import CHATTER, PROGRESS, Meter

# Returns once the descriptor can be read, and looks after the game meanwhile.
Wait = Callable[[int], object]

_PR_SET_PDEATHSIG = 1
_PASS_ON_TERM = 'trap "trap \'\' TERM; kill 0; wait; exit 143" TERM; "$@" & wait $!'
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_SUMMING_UP = re.compile(
    r"ninja: build stopped|g?make(\[\d+\])?: \*\*\* (\[|Waiting)|collect2: |compilation terminated"
)


class Mistake(Exception):
    """Something that the author can put right by editing a file. Its text may have colours."""


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def jobs() -> str:
    return os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))


def run(command: Sequence[str | Path], wait: Wait, shows_progress: bool = False) -> str:
    """Gives its warnings. If it fails they are a Mistake."""
    prctl = ctypes.CDLL(None).prctl
    environment = {key: value for key, value in os.environ.items() if key not in ("NINJA_STATUS", "DESTDIR")}
    meter = Meter()
    output = bytearray()
    with subprocess.Popen(
        ["/bin/sh", "-c", _PASS_ON_TERM, "troupe", *command],
        env={**environment, "CLICOLOR_FORCE": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
    ) as process:
        assert process.stdout
        try:
            while True:
                wait(process.stdout.fileno())
                if not (more := os.read(process.stdout.fileno(), 1 << 16)):
                    break
                output += more
                if shows_progress and (progress := PROGRESS.match(more.decode(errors="replace"))):
                    meter.show(progress[1])
        except BaseException:
            process.terminate()
            process.wait()
            raise
        finally:
            if shows_progress:
                meter.clear()
    text = _without_chatter(output.decode(errors="replace"))
    if process.returncode != 0:
        raise Mistake(text or f"{command[0]} failed with status {process.returncode}\n")
    return text


def _without_chatter(output: str) -> str:
    kept = []
    lines = iter(output.splitlines(keepends=True))
    for line in lines:
        plain = without_colour(line)
        if plain.startswith("FAILED: "):
            next(lines, None)  # the whole command
        elif not (PROGRESS.match(plain) or plain.startswith(CHATTER) or _SUMMING_UP.match(plain)):
            kept.append(line)
    text = "".join(kept)
    return text if without_colour(text).strip() else ""
