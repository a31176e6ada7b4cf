"""usage: prepare_tidy.py BUILD OUT

Writes into OUT the compile commands of BUILD as clang-tidy needs them. Left alone, it would spend most of its time
checking the inline functions of cglm, anew for each file, only to hide what it found. So it gets a copy of cglm
in which those are only declared.
"""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

INLINE_FUNCTION = re.compile(r"^(?:CGLM_INLINE|static inline)\b([^{};]*)\{.*?^\}", re.MULTILINE | re.DOTALL)


def declare_only(cglm: Path, copy: Path) -> None:
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(cglm, copy)
    for header in copy.rglob("*.h"):
        header.write_text(INLINE_FUNCTION.sub(r"\1;", header.read_text(encoding="latin-1")), encoding="latin-1")


def without_precompiled_header(words: list[str]) -> list[str]:
    """Clang cannot read GCC's."""
    kept: list[str] = []
    for word in words:
        if not word.endswith("/cmake_pch.h"):
            kept.append(word)
        elif kept[-1] == "-include":
            kept.pop()
    return kept


def main(build: Path, out: Path) -> None:
    declare_only(build / "libraries/cglm/cglm", out / "include/cglm")
    entries = json.loads((build / "compile_commands.json").read_text())
    for entry in entries:
        compiler, *words = without_precompiled_header(shlex.split(entry.pop("command")))
        entry["arguments"] = [compiler, "-isystem", str(out / "include"), *words]
    (out / "compile_commands.json").write_text(json.dumps(entries, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
