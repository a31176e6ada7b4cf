"""Runs commands as a person would type them."""

import os
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror"
PATIENCE = 120


class Terminal:
    """Has the `troupe` of one folder on its PATH."""

    def __init__(self, folder, commands):
        self.folder = folder
        path = [str(commands), os.path.dirname(os.environ.get("CMAKE", "")), os.environ["PATH"]]
        self.env = {**os.environ, "PATH": os.pathsep.join(filter(None, path)), "CFLAGS": STRICT}
        self.env["CMAKE_GENERATOR"] = "Ninja"
        self._job = None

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

    def start(self, command):
        """Leaves one command running."""
        self._log, self._read = self.folder.parent / "job.log", 0
        env = {**self.env, "XDG_CACHE_HOME": str(self.folder.parent / "cache")}
        with self._log.open("w") as log:
            words = ["sh", "-c", f"exec {command}"]
            self._job = subprocess.Popen(words, cwd=self.folder, env=env, stdout=log, stderr=log)

    def wait_for(self, lines):
        """Until that command has printed each, with any numbers, since the last wait."""
        for line in lines:
            pattern = re.compile(re.sub(r"\d+", r"\\d+", re.escape(line)))
            deadline = time.monotonic() + PATIENCE
            while not (found := pattern.search(self._log.read_text(), self._read)):
                assert self._job.poll() is None and time.monotonic() < deadline, f"{line}\n{self._log.read_text()}"
                time.sleep(0.02)
            self._read = found.end()

    def wait_for_exit(self):
        return self._job.wait(PATIENCE)

    def close(self):
        if self._job:
            self._job.terminate()
            self.wait_for_exit()
