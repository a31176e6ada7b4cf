import json
import os
import subprocess

import pytest


def refuse_constant(name):
    raise ValueError(f"{name} is not JSON")


def unique_keys(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


class Game:
    """A game's executable, run with no display."""

    def __init__(self, path):
        self.path = path
        self.env = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}

    def command(self, *flags):
        return [self.path, *map(str, flags)]

    def run(self, *flags, stdin=""):
        return subprocess.run(
            self.command(*flags), input=stdin, capture_output=True, text=True, env=self.env, timeout=60, check=False
        )

    def dump(self, *flags, frames=0, stdin="", **reading):
        result = self.run("--headless", "--frames", frames, "--dump", "-", *flags, stdin=stdin)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout, parse_constant=refuse_constant, object_pairs_hook=unique_keys, **reading)


@pytest.fixture(scope="session")
def sampler():
    return Game(os.environ["SAMPLER"])


@pytest.fixture(scope="session")
def rally():
    return Game(os.environ["RALLY"])
