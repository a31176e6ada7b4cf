import os
import re
import signal
import subprocess
import time

import pytest

PATIENCE = 60


class Peer:
    """A headless process of the game, whose standard error is a file."""

    def __init__(self, folder, name, flags, script, env):
        self.log, self.dump_path = folder / f"{name}.log", folder / f"{name}.json"
        command = [os.environ["RELAY"], "--headless", "--dump", self.dump_path, *flags]
        if script is not None:
            (folder / f"{name}.input").write_text(script)
            command += ["--input", folder / f"{name}.input"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                stderr=log,
                cwd=folder,
                env={**os.environ, "XDG_DATA_HOME": str(folder / "my $data"), **env},
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    @property
    def said(self):
        return self.log.read_text()

    def says(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while True:
            has_ended = self.process.poll() is not None
            if found := re.search(pattern, self.said, re.DOTALL):
                return found
            assert not has_ended and time.monotonic() < deadline, self.said
            time.sleep(0.01)

    @property
    def address(self):
        return "127.0.0.1:" + self.says(r"hosting on port (\d+),")[1]

    def ends(self, status=0):
        assert self.process.wait(PATIENCE) == status, self.said
        return self

    @property
    def dump(self):
        return self.ends().dump_path.read_bytes()


class Table:
    """Starts processes, and ends those that a test leaves."""

    def __init__(self, folder):
        self.folder, self.peers = folder, []

    def start(self, *flags, script=None, **env):
        self.peers.append(Peer(self.folder, f"peer{len(self.peers)}", flags, script, env))
        return self.peers[-1]

    def host(self, *flags, speed=10, **options):
        return self.start("--host", "127.0.0.1:0", "--password", "baton", "--speed", speed, *flags, **options)

    def join(self, host, *flags, **options):
        """Gives it once it has a seat, so that seats go in order."""
        before = host.said.count("has joined")
        peer = self.start("--join", host.address, "--password", "baton", *flags, **options)
        host.says("has joined.*" * (before + 1))
        return peer


@pytest.fixture
def table(tmp_path):
    made = Table(tmp_path)
    yield made
    for peer in made.peers:
        peer.process.kill()
        peer.process.wait()
