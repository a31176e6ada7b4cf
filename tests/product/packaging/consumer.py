"""A CMake project outside the checkout, driven as its author would drive it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CMAKE = os.environ.get("CMAKE", "cmake")
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror"
PREAMBLE = "cmake_minimum_required(VERSION 3.25)\nproject(consumer C)\n"
FIND = "find_package(Troupe REQUIRED)\n"
NINJA, MAKE = "Ninja", "Unix Makefiles"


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


def without_libraries(folder, *modules):
    """An environment in which pkg-config finds every library but these."""
    folder.mkdir()
    for place in run("pkg-config", "--variable=pc_path", "pkg-config").split(":"):
        for file in Path(place).glob("*.pc"):
            if file.stem not in modules:
                shutil.copy(file, folder)
    return {"PKG_CONFIG_LIBDIR": str(folder), "PKG_CONFIG_PATH": ""}


def cmake_in_manual(page="building"):
    """A page's blocks of CMake, in order."""
    return re.findall(r"```cmake\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.DOTALL)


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

    def configure(self, *options, generator=NINJA, **expectations):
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

    def ctest(self):
        return run(Path(CMAKE).with_name("ctest"), "--test-dir", self.binary, "--output-on-failure", "--no-tests=error")

    def play(self, game, frames):
        """The world after so many frames."""
        dump = self.binary / "dump.json"
        run(self.binary / game, "--headless", "--frames", frames, "--dump", dump)
        return json.loads(dump.read_text())

    def assert_rally_plays_to_the_end(self, game):
        assert self.play(game, 374)["phase"] == "playing"
        world = self.play(game, 375)
        assert world["phase"] == "over"
        assert [player["score"] for player in world["players"]] == [0, 3]


class BothGames(Project):
    """Rally and the game of `troupe new`, unchanged, in one project so that they share a configure and a runtime."""

    def __init__(self, folder, troupe, prefix=None, embed=""):
        super().__init__(folder, prefix)
        self.source.rename(folder / "rally")
        self.source.mkdir()
        (folder / "rally").rename(self.source / "rally")
        run(troupe, "new", self.source / "starter")
        games = "add_subdirectory(rally)\nadd_subdirectory(starter)\n"
        self.write(
            "CMakeLists.txt", f"{PREAMBLE}set(CMAKE_EXPORT_COMPILE_COMMANDS ON)\nenable_testing()\n{embed}{games}"
        )

    def commands(self):
        """How each file is compiled."""
        entries = json.loads((self.binary / "compile_commands.json").read_text())
        return {Path(entry["file"]): entry["command"] for entry in entries}

    def assert_both_play(self):
        self.assert_rally_plays_to_the_end("rally/rally")
        assert self.play("starter/starter", 10)["actors"]
        assert "0 tests failed out of 1" in self.ctest()

    def assert_another_build_does_nothing(self):
        assert not re.findall("Generating|Checking|Building|Linking", self.build())

    def assert_games_get_only_the_flags_they_need(self):
        for path, command in self.commands().items():
            if path.is_relative_to(self.source / "rally"):
                assert " -W" not in command and "-ffp-contract=off" in command
        assert self.source / "rally/src/rally.c" in self.commands()
