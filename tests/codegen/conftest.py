import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from troupe_codegen.cli.loading import FRAMEWORK_SCHEMA, load
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.emit import emit_blocks

ROOT = Path(__file__).resolve().parents[2]
EVERYTHING = Path(__file__).parent / "everything"
GAME = "game: { name: demo, start_level: main }\nlevels: { main: { mode: GameMode } }\n"
COMPILERS = [name for name in ("gcc", "clang") if shutil.which(name)]
# ctest names the build's library.
CORE = Path(os.environ.get("TROUPE_CORE", ROOT / "build/release/runtime/libtroupe_core.a"))
BUILD = CORE.parents[1]
C_FLAGS = [
    *("-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"),
    *("-DCGLM_ALL_UNALIGNED", "-DCGLM_USE_ANONYMOUS_STRUCT=1"),
    *(f"-I{ROOT / 'runtime/include'}", f"-I{ROOT / 'generated'}", f"-isystem{BUILD / 'libraries/cglm'}"),
]


def emit(schema):
    return {name: "".join(blocks) for name, blocks in emit_blocks(schema).items()}


def troupe(*arguments, **options):
    command = [sys.executable, ROOT / "codegen/troupe", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.fixture
def checked(tmp_path):
    """Checks texts as the files 0.yaml, 1.yaml and so on. Gives the schema, or None, and the diagnostics."""

    def run(*texts):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        diagnostics = Diagnostics()
        return load([str(path) for path in paths], diagnostics), diagnostics

    return run


@pytest.fixture(scope="session")
def core():
    """What links the core of the runtime."""
    assert CORE.exists(), f"there is no {CORE}: build it, or name another in TROUPE_CORE"
    return [CORE, BUILD / "libtroupe_lib_musl.a", "-ljansson"]


@pytest.fixture(scope="session")
def framework():
    return load([FRAMEWORK_SCHEMA], Diagnostics(), as_framework=True).own


@pytest.fixture(params=["gcc", "clang"])
def compile_c(request, tmp_path):
    """Runs each compiler in the test's folder, with warnings as errors."""
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")

    def run(*arguments):
        command = [request.param, *C_FLAGS, "-I.", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run
