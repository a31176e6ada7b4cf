"""Zig, which is Clang with the C libraries of Linux and Windows. cmake/toolchains/zig/ has its wrappers."""

import re
import subprocess
from pathlib import Path

from ..cli.files import CommandError
from .cache import cache_folder
from .runtime import ROOT
from .target import Notice, Target
from .tools import Tool, need

ZIG = Tool("zig", "0.15.2", "zig", "version", r"^0\.15\.\d+\s", "0.6 GB", "https://ziglang.org/download/")


class ZigTarget(Target):
    def __init__(self) -> None:
        self.zig = need(ZIG)

    def environment(self) -> dict[str, str]:
        cache = str(cache_folder() / "zig")
        return {"TROUPE_ZIG": str(self.zig), "ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}

    def library_folder(self) -> Path:
        """Where zig keeps the sources of what it links in."""
        settings = subprocess.run([self.zig, "env"], capture_output=True).stdout
        if not (found := re.search(rb'\.lib_dir = "(.*)"', settings)):
            raise CommandError(f"'{self.zig} env' does not say where its libraries are")
        return Path(found[1].decode("unicode_escape").encode("latin-1").decode(errors="surrogateescape")).absolute()

    def notices(self) -> list[Notice]:
        llvm = "LLVM's libc++, libc++abi and libunwind: Apache-2.0 WITH LLVM-exception"
        return [
            Notice("llvm", llvm, self.library_folder() / "libcxx/LICENSE.TXT"),
            # conda-forge's zig does not install its own licence.
            Notice("zig", "Zig's compiler-rt: MIT", ROOT / "cmake/toolchains/zig/compiler-rt.txt"),
        ]
