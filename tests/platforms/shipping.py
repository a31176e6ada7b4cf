"""Packages a project as its author would."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TROUPE = ROOT / "codegen/troupe"
ARENA = ROOT / "examples/arena"
TOWERS = ROOT / "examples/towers"


def run(*command, succeeds=True, env=None, **options):
    """Gives the finished process, with its stdout and stderr as text."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, capture_output=True, text=True, errors="replace", env={**os.environ, **(env or {})}, **options
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done


class Package:
    """`archive` is what the command wrote, and `folder` is where its game is once unpacked."""

    def __init__(self, project, platform, scratch, troupe=TROUPE):
        done = run(troupe, "package", project, "--for", platform, "--out", scratch / "out")
        self.archive, self.progress = Path(done.stdout.rstrip("\n")), done.stderr
        self.name = self.archive.name.rpartition("-")[0]
        unpacked = scratch / "unpacked"
        shutil.unpack_archive(self.archive, unpacked)
        self.folder = unpacked if platform == "web" else unpacked / self.name
