"""Runs the generator and a C compiler as a game's build does. CTest sets the environment."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CC = os.environ["TROUPE_CC"]
PUBLIC_FLAGS = [flag for flag in os.environ["TROUPE_CFLAGS"].split("|") if flag not in ("", "-I", "-D")]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]


def generate(schemas, folder):
    """Writes a game's C into the folder, and gives the path of its header."""
    command = [sys.executable, ROOT / "codegen" / "troupe", "generate", *schemas, "--out", folder]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return next(folder.glob("*.gen.h"))


def compile_c(compiler, source, folder, flags):
    command = [compiler, "-std=c11", *PUBLIC_FLAGS, f"-I{folder}", *flags, "-x", "c", "-"]
    environment = {**os.environ, "LC_ALL": "C"}
    return subprocess.run(command, input=source, env=environment, capture_output=True, text=True, check=False)
