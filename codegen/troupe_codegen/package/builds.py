"""A CMake build for one target, kept in the cache and brought up to date by each run."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..cli.files import CommandError
from .cache import write_if_different
from .steps import run
from .target import Target

# These describe the author's own machine, and would send a build for another astray.
_HOST_SETTINGS = """
CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH DESTDIR NINJA_STATUS
CMAKE_INSTALL_MODE CMAKE_PREFIX_PATH PKG_CONFIG_PATH Troupe_ROOT Troupe_DIR TROUPE_ROOT EMCC_CFLAGS
"""


def choose_generator() -> str:
    if not shutil.which("cmake") or not (shutil.which("ninja") or shutil.which("make")):
        raise CommandError("this needs CMake, and Ninja or Make\nOn Debian: sudo apt-get install cmake ninja-build")
    return "Ninja" if shutil.which("ninja") else "Unix Makefiles"


def forget_settings(folder: Path) -> None:
    """Objects stay: the build tool makes again those whose flags turn out to differ."""
    (folder / "CMakeCache.txt").unlink(missing_ok=True)
    for found in folder.glob("CMakeFiles/[0-9]*.[0-9]*/CMakeSystem.cmake"):
        shutil.rmtree(found.parent)


class Build:
    def __init__(self, what: str, source: Path, folder: Path, target: Target, toolchains: Path) -> None:
        self.what, self.source, self.folder, self.target, self.toolchains = what, source, folder, target, toolchains
        self.environment = {key: value for key, value in os.environ.items() if key not in _HOST_SETTINGS.split()}
        # The system's libraries are no use to a player.
        self.environment |= {"PKG_CONFIG_LIBDIR": str(folder / "no-libraries"), **target.environment()}

    def configure(self, options: Sequence[str], is_trial: bool = False) -> None:
        generator = choose_generator()
        toolchain = self.toolchains / f"{self.target.name}.cmake"
        settings = [f"-DCMAKE_TOOLCHAIN_FILE={toolchain}", f"-DCMAKE_BUILD_TYPE={self.target.build_type}"]
        settings += ["-DTROUPE_FOR_PLAYERS=ON", "-DBUILD_TESTING=OFF", *options]
        self._forget_what_changed(generator, settings)
        settings += ["-G", generator, "--log-level=NOTICE", "--no-warn-unused-cli"]
        try:
            self._cmake("configure", "-S", self.source, "-B", self.folder, *settings, is_trial=is_trial)
        except BaseException:
            # It may hold a wrong answer, such as that the compiler does not work.
            forget_settings(self.folder)
            raise

    def configures(self, options: Sequence[str]) -> bool:
        try:
            self.configure(options, is_trial=True)
        except CommandError:
            return False
        return True

    def build(self, *targets: str) -> None:
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        self._cmake("build", "--build", self.folder, "-j", jobs, *(["--target", *targets] if targets else []))

    def install(self) -> None:
        self._cmake("install", "--install", self.folder)

    def _cmake(self, verb: str, *arguments: str | Path, is_trial: bool = False) -> None:
        failure = f"could not {verb} {self.what} for {self.target.name}; the lines above say why"
        run(["cmake", *arguments], self.environment, failure, is_trial)

    def _forget_what_changed(self, generator: str, settings: Sequence[str]) -> None:
        tools = self.folder / "troupe-tools.txt"
        in_use = ascii((generator, self.target.environment())).encode()
        if self.folder.exists() and not (tools.is_file() and tools.read_bytes() == in_use):
            shutil.rmtree(self.folder)
        write_if_different(tools, in_use)
        files = [self.toolchains / f"{name}.cmake" for name in (self.target.name, "zig")]
        described = ascii((settings, [file.read_bytes() for file in files])).encode()
        if write_if_different(self.folder / "troupe-settings.txt", described):
            forget_settings(self.folder)
