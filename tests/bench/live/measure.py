"""Times edits of the arena under `troupe dev`, from saving the file until the game has taken it in.

WORKLOAD is edit-code, edit-value, edit-asset or edit-field, and SIZE the number of edits, whose median counts.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

ARENA = Path(__file__).resolve().parents[3] / "examples/arena"
# A file, what to find in it, and what to put there for edit number {}.
EDITS = {
    "edit-code": ("src/bot.c", rb"float least = \d+", "float least = 3{}"),
    "edit-value": ("schema/fighter.yaml", rb"default: 6\.5", "default: 7.{}"),
    "edit-asset": ("assets/models/fighter.glb", rb"\Z", ""),
    "edit-field": ("schema/fighter.yaml", rb"intent: Intent", "intent: Intent\n      extra_{}: int"),
}
SECONDS_BETWEEN_EDITS = 0.3


def wait_for(dev: subprocess.Popen[str], text: str) -> None:
    said = ""
    for line in dev.stderr or ():
        if text in line:
            return
        said += line
        if "runs on" in line or "put right" in line or 'host says {"refused"' in line:
            break
    sys.exit(said)


def main(workload: str, size: str) -> None:
    build = Path(os.environ["TROUPE_BENCH_BUILD"])
    folder = build / "live"
    subprocess.run(["cmake", "--install", build, "--prefix", folder / "prefix"], check=True, stdout=subprocess.DEVNULL)
    shutil.copytree(ARENA, folder / "arena", dirs_exist_ok=True, ignore=shutil.ignore_patterns("build"))
    name, old, new = EDITS[workload]
    original = (ARENA / name).read_bytes()
    command = [sys.executable, folder / "prefix/bin/troupe", "dev", folder / "arena", "--", "--headless"]
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache"), "TROUPE_DEBUG": "1"}
    times = []
    with subprocess.Popen([*command, "--level", "match"], env=environment, stderr=subprocess.PIPE, text=True) as dev:
        try:
            wait_for(dev, 'host says {"taken"')
            for number in range(int(size)):
                time.sleep(SECONDS_BETWEEN_EDITS)
                edited, count = re.subn(old, new.format(number + 1).encode(), original, count=1)
                assert count == 1, f"{name} no longer has {old!r}"
                start = time.perf_counter()
                (folder / "arena" / name).write_bytes(edited)
                wait_for(dev, "arena: took in")
                times.append(time.perf_counter() - start)
        finally:
            dev.terminate()
    print(json.dumps({"value": statistics.median(times) * 1000, "checksum": workload}))


if __name__ == "__main__":
    main(*sys.argv[1:])
