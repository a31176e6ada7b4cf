"""Times one run of `troupe generate`, start-up and all.

WORKLOAD is scale-generate-classes or scale-generate-level. The checksum is of the schema.
"""

import json
import os
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from schemas import SCHEMAS

TROUPE = Path(__file__).resolve().parents[3] / "codegen" / "troupe"


def _run_troupe(schema: Path) -> float:
    # Python's compiled modules are kept, as they are for a user, but out of the source tree.
    cache = Path(os.environ.get("TROUPE_BENCH_BUILD", schema.parent), "pycache")
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}
    subprocess.run([sys.executable, TROUPE, "generate", schema, "--out", schema.parent], check=True, env=environment)
    times = os.times()
    return times.children_user + times.children_system


def generate(schema: Path) -> float:
    warm_up = schema.with_name("small.yaml")
    warm_up.write_text(SCHEMAS["level"](1))
    before = _run_troupe(warm_up)
    return _run_troupe(schema) - before


def main(workload: str, size: str) -> None:
    kind = workload.removeprefix("scale-generate-")
    text = SCHEMAS[kind](int(size)).encode()
    with tempfile.TemporaryDirectory() as folder:
        schema = Path(folder, "game.yaml")
        schema.write_bytes(text)
        seconds = generate(schema)
    print(json.dumps({"value": seconds * 1e6 / int(size), "checksum": str(zlib.crc32(text))}))


if __name__ == "__main__":
    main(*sys.argv[1:])
