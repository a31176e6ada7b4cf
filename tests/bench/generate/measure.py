"""Times one run of `troupe generate`, start-up and all, or libyaml's composing of the same file, start-up aside.

WORKLOAD is generate-classes, generate-level, compose-classes or compose-level. The checksum is of the schema.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

import yaml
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


def compose(schema: Path) -> float:
    gc.disable()  # as the generator does; collecting would more than double the time
    start = time.process_time()
    document = yaml.compose(schema.read_bytes(), Loader=yaml.CSafeLoader)
    seconds = time.process_time() - start
    del document  # only now, so that freeing it is not timed
    return seconds


def main(workload: str, size: str) -> None:
    side, kind = workload.split("-")
    text = SCHEMAS[kind](int(size)).encode()
    with tempfile.TemporaryDirectory() as folder:
        schema = Path(folder, "game.yaml")
        schema.write_bytes(text)
        seconds = {"generate": generate, "compose": compose}[side](schema)
    print(json.dumps({"value": seconds * 1000, "checksum": str(zlib.crc32(text))}))


if __name__ == "__main__":
    main(*sys.argv[1:])
