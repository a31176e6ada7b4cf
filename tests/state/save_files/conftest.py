import json
import os
import subprocess

import pytest


class Diary:
    """The game, with a home and a working folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "data" / "diary"
        self.env = {**os.environ, "HOME": str(folder / "home"), "XDG_DATA_HOME": str(folder / "data")}
        self.env.pop("WAYLAND_DISPLAY", None)

    def run(self, flags, script=None, **options):
        command = [os.environ["DIARY"], *flags.split(), *(["--input", "-"] if script else [])]
        return subprocess.run(
            command,
            input=script or "",
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
            **options,
        )

    def dump(self, flags, script=None):
        result = self.run(f"{flags} --dump -", script)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)


@pytest.fixture
def diary(tmp_path):
    return Diary(tmp_path)
