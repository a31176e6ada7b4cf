"""Headless processes that play one game of the arena, each joiner through a bad link."""

import random
import re
import subprocess
import time

from bad_link import BadLink, turn

PATIENCE = 120
ACTIONS = {"forward": (0, 1, 1), "left": (0, 0, 1), "look_right": (0, 0.2, 0.5), "jump": (0, 0, 1), "fire": (0, 1)}


def fidgeting(seat, frames):
    """A script that runs about, turns and shoots. Enter asks for the next match."""
    chance, lines = random.Random(seat), []
    for frame in range(1 + 7 * seat, frames, 40):
        lines += [f"{frame} {action} {chance.choice(values)}\n" for action, values in ACTIONS.items()]
        lines.append(f"{frame} key Enter\n")
    return "".join(lines)


class Party:
    """`launch(seat, flags, **options)` gives a process. No frame is confirmed but during a `wait`."""

    def __init__(self, folder, frames, launch):
        self.folder, self.frames, self.launch = folder, frames, launch
        self.peers, self.links = [], {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for seat in range(len(self.peers)):
            self.kill(seat)

    def said(self, seat):
        """The end of it, since a trace is long."""
        with (self.folder / f"{seat}.log").open("rb") as log:
            log.seek(max(0, log.seek(0, 2) - 4000))
            return log.read().decode(errors="replace")

    def frame(self):
        """The last that is confirmed, by the trace of seat 1."""
        return max(map(int, re.findall(r"frame (\d+):", self.said(1))), default=0)

    def wait(self, condition):
        """For as long as the game goes on, however slowly, and no peer fails."""
        deadline, frame = time.monotonic() + PATIENCE, 0
        while not (result := condition()):
            if self.links and self.frame() > frame:
                deadline, frame = time.monotonic() + PATIENCE, self.frame()
            has_failed = any(self.peers[seat].poll() for seat in (0, *self.links))
            assert not has_failed and time.monotonic() < deadline, "\n".join(map(self.said, range(len(self.peers))))
            turn(list(self.links.values()))
        return result

    def _start(self, *flags):
        seat = len(self.peers)
        (self.folder / f"{seat}.input").write_text(fidgeting(seat, self.frames))
        flags += ("--headless", "--password", "пароль", "--frames", self.frames)
        flags += ("--input", f"{seat}.input", "--dump", f"{seat}.json", *["--trace"] * (seat == 1))
        with (self.folder / f"{seat}.log").open("w") as log:
            options = {"cwd": self.folder, "stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.peers.append(self.launch(seat, list(map(str, flags)), **options))

    def host(self, *flags):
        self._start("--host", "127.0.0.1:0", *flags)
        self.port = int(self.wait(lambda: re.search(r"on port (\d+),", self.said(0)))[1])

    def join(self):
        """Waits until it has a seat, so that seats go in order."""
        seat = len(self.peers)
        self.links[seat] = BadLink(self.port, seed=seat)
        self._start("--join", self.links[seat].address)
        self.wait(lambda: f"has joined, in seat {seat}" in self.said(0))

    def kill(self, seat):
        self.peers[seat].kill()
        self.peers[seat].wait()
        if link := self.links.pop(seat, None):
            link.socket.close()

    def dumps(self):
        """Of those that are left, once they have ended well."""
        seats = (0, *self.links)
        self.wait(lambda: all(self.peers[seat].poll() == 0 for seat in seats))
        return [(self.folder / f"{seat}.json").read_text() for seat in seats]
