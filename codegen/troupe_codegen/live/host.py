"""The process that runs the game, and the socket to it, which carries a JSON object on each line."""

import contextlib
import json
import os
import socket
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..package.steps import say

_SECONDS_TO_FINISH = 10


class Host:
    def __init__(self, program: Path, flags: Sequence[str]) -> None:
        self.program = program
        self._socket, theirs = socket.socketpair()
        with theirs:
            environment = {**os.environ, "TROUPE_LIVE_FD": str(theirs.fileno())}
            self._process = subprocess.Popen([program, *flags], env=environment, pass_fds=[theirs.fileno()])
        self.descriptor = self._socket.fileno()
        self._unread = b""
        self._has_hung_up = False

    @property
    def has_ended(self) -> bool:
        return self._has_hung_up or self._process.poll() is not None

    def send(self, message: Mapping[str, object]) -> None:
        with contextlib.suppress(ConnectionError):
            self._socket.sendall(json.dumps(message, ensure_ascii=False).encode(errors="replace") + b"\n")

    def receive(self) -> Iterator[dict[str, Any]]:
        """For when the descriptor can be read."""
        more = b""
        with contextlib.suppress(ConnectionError):
            more = self._socket.recv(1 << 16)
        self._has_hung_up = not more
        *lines, self._unread = (self._unread + more).split(b"\n")
        return map(json.loads, lines)

    def finish(self) -> int:
        """Asks it to end, lets it write its files, and gives its exit status."""
        self._socket.close()
        try:
            if self._has_hung_up:
                # It is ending already, and a first Ctrl-C must not cost it its files.
                with contextlib.suppress(KeyboardInterrupt):
                    self._process.wait()
            status = self._process.wait(_SECONDS_TO_FINISH)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            self._process.kill()
            status = self._process.wait()
            say("the game did not stop, and was killed")
        return status if status >= 0 else 128 - status
