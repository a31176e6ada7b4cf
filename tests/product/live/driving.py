"""A project, and `troupe dev` running in it."""

import contextlib
import functools
import json
import os
import shutil
import signal
import subprocess
import threading
import time
import uuid
from pathlib import Path

import yard_assets

ROOT = Path(__file__).resolve().parents[3]
PATIENCE = 120
RULE = '#include "yard.gen.h"\n{before}\nint rule(Reporter *reporter) {{\n(void)reporter;\nreturn {value};\n}}\n'
# Compiles, and then holds its result back for as long as the file `hold` exists.
HOLDING_LAUNCHER = """#!/bin/sh
"$@" || exit
here=$(dirname "$0")
while [ -e "$here/hold" ]; do touch "$here/held"; sleep 0.02; done
while [ $# -gt 1 ]; do [ "$1" != -o ] || touch "$2"; shift; done
"""


@functools.cache
def first_assets():
    made = (yard_assets.picture(8), yard_assets.model(1), yard_assets.font(1), yard_assets.sound(0))
    return dict(zip(("sign.png", "statue.gltf", "letters.ttf", "chime.wav"), made, strict=True))


class Yard:
    """A copy of the game in yard/."""

    def __init__(self, folder):
        self.outside = folder
        self.folder = folder / "my двор"
        shutil.copytree(Path(__file__).with_name("yard"), self.folder)
        for name, data in first_assets().items():
            self.write(f"assets/{name}", data)

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    def replace(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def edit_schema(self, old, new):
        self.replace("schema/yard.yaml", old, new)

    def rule(self, value, before=""):
        return self.write("src/rule.c", RULE.format(value=value, before=before))

    def holding_launcher(self):
        launcher = self.write("../launcher", HOLDING_LAUNCHER)
        launcher.chmod(0o755)
        return f"-DCMAKE_C_COMPILER_LAUNCHER={launcher}"


class Dev:
    """`states` are the lines that the game has printed, and `log` the rest."""

    def __init__(self, troupe, *arguments, env=None):
        self.states, self.log = [], []
        self._mark = uuid.uuid4().hex
        self.process = subprocess.Popen(
            # Tests that were started under nohup would pass on a deafness to SIGHUP.
            ["env", "--default-signal=HUP", troupe, "dev", *arguments],
            env={**os.environ, "TROUPE_DEBUG": "1", "TEST_RUN": self._mark, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self._readers = [
            threading.Thread(target=self.states.extend, args=[map(json.loads, self.process.stdout)]),
            threading.Thread(target=self.log.extend, args=[self.process.stderr]),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pid in self.processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.finish()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            is_over = not any(reader.is_alive() for reader in self._readers) and not self.processes()
            if result := condition():
                return result
            assert not is_over and time.monotonic() < deadline, f"{self.states[-1:]}\n{''.join(self.log[-60:])}"
            time.sleep(0.005)

    def sees(self, **expected):
        """Waits for a frame from now on that has these values."""
        count = len(self.states)
        self.wait_until(lambda: len(self.states) > count and self.states[-1].items() >= expected.items())
        return self.states[-1]

    def says(self, *texts):
        """Waits for each, and forgets what was printed up to the last."""

        def line_with(text):
            return next((number + 1 for number, line in enumerate(list(self.log)) if text in line), 0)

        del self.log[: max([self.wait_until(functools.partial(line_with, text)) for text in texts])]

    def answers(self):
        """What the host has said to the driver."""
        return [json.loads(line.partition("host says ")[2]) for line in list(self.log) if "host says " in line]

    def taken(self):
        """What the host has said of each change that it took in."""
        return [each["taken"] for each in self.answers() if "taken" in each]

    def processes(self):
        """All that are alive of this run, by their ids."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if self._mark.encode() in (folder / "environ").read_bytes():
                    found[int(folder.name)] = (folder / "comm").read_text().strip()
        return found

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def finish(self):
        status = self.process.wait(PATIENCE)
        for reader in self._readers:
            reader.join(PATIENCE)
        return status

    def assert_never_lost_its_place(self):
        frames = [state["frame"] for state in self.states]
        assert frames == list(range(frames[0], frames[0] + len(frames)))
        assert {(state["ticks"] - state["frame"], state["begun"]) for state in self.states} == {(1 - frames[0], 1)}
