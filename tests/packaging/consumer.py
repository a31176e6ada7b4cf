"""A CMake project outside the checkout, driven as its author would drive it."""

import json
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CMAKE = os.environ.get("CMAKE", "cmake")
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror"
PREAMBLE = "cmake_minimum_required(VERSION 3.25)\nproject(consumer C)\n"
FIND = "find_package(Troupe REQUIRED)\n"


def run(*command, succeeds=True, env=None):
    """Returns all that the command printed, on one line where CMake would have wrapped it."""
    done = subprocess.run(
        [str(word) for word in command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, **(env or {})},
        check=False,
    )
    assert (done.returncode == 0) == succeeds, done.stdout
    return " ".join(done.stdout.split())


def only_libraries(folder, *modules):
    """An environment in which pkg-config finds these libraries and no others."""
    folder.mkdir()
    for module in modules:
        shutil.copy(Path(run("pkg-config", "--variable=pcfiledir", module), f"{module}.pc"), folder)
    return {"PKG_CONFIG_LIBDIR": str(folder), "PKG_CONFIG_PATH": ""}


class Project:
    """Starts as a copy of the rally example."""

    def __init__(self, folder, prefix=None):
        self.source = folder / "my game"
        self.binary = folder / "my build"
        self.prefix = prefix
        shutil.copytree(ROOT / "examples/rally", self.source, ignore=shutil.ignore_patterns("build"))

    def write(self, name, text):
        path = self.source / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def replace(self, name, old, new):
        text = (self.source / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def configure(self, *options, generator="Ninja", **expectations):
        found_in = [f"-DCMAKE_PREFIX_PATH={self.prefix}"] if self.prefix else []
        return run(CMAKE, "-S", self.source, "-B", self.binary, "-G", generator, *found_in, *options, **expectations)

    def build(self, **expectations):
        return run(CMAKE, "--build", self.binary, "-j", 2, **expectations)

    def rebuild(self):
        """Builds, and returns the names of the files that were compiled."""
        before = self.objects()
        self.build()
        return {path.stem for path, time in self.objects().items() if before.get(path) != time}

    def objects(self):
        return {path: path.stat().st_mtime_ns for path in self.binary.rglob("*.c.o")}

    def play(self, game, frames):
        """The world after so many frames."""
        dump = self.binary / "dump.json"
        run(self.binary / game, "--headless", "--frames", frames, "--dump", dump)
        return json.loads(dump.read_text())
