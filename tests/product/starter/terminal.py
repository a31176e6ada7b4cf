"""Runs commands as a person would type them."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror"


class Terminal:
    """Has the `troupe` of one folder on its PATH."""

    def __init__(self, folder, commands):
        self.folder = folder
        path = [str(commands), os.path.dirname(os.environ.get("CMAKE", "")), os.environ["PATH"]]
        self.env = {**os.environ, "PATH": os.pathsep.join(filter(None, path)), "CFLAGS": STRICT}
        self.env["CMAKE_GENERATOR"] = "Ninja"

    def run(self, command, succeeds=True):
        done = subprocess.run(
            ["sh", "-ec", command],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert (done.returncode == 0) == succeeds, f"{command}\n{done.stdout}"
        return done.stdout
