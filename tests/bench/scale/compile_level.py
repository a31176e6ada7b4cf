"""Times the C compiler, at -O2, on what the generator writes for a level of SIZE actors."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "tests" / "bench" / "generate"))

from schemas import large_level  # noqa: E402


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(size: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        schema = Path(folder, "game.yaml")
        schema.write_text(large_level(size))
        subprocess.run([sys.executable, ROOT / "codegen" / "troupe", "generate", schema, "--out", folder], check=True)
        flags = ["-std=c11", "-O2", "-DCGLM_ALL_UNALIGNED", "-DCGLM_USE_ANONYMOUS_STRUCT=1"]
        includes = [f"-I{ROOT / 'runtime' / 'include'}", f"-I{ROOT / 'generated'}"]
        fetch = [sys.executable, ROOT / "cmake/libraries/fetch.py", "cglm"]
        includes.append(f"-isystem{subprocess.check_output(fetch, text=True).strip()}/include")
        start = children_seconds()
        subprocess.run(
            [os.environ.get("CC", "cc"), *flags, *includes, "-c", *Path(folder).glob("*.c")], cwd=folder, check=True
        )
        seconds = children_seconds() - start
    print(json.dumps({"value": seconds * 1e6 / size, "checksum": str(size)}))


if __name__ == "__main__":
    main(int(sys.argv[2]))
