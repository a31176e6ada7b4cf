import os
import runpy
import subprocess
from pathlib import Path

import pytest

window_fixtures = runpy.run_path(str(Path(__file__).parents[2] / "app" / "render" / "conftest.py"))
no_display, desktop = window_fixtures["no_display"], window_fixtures["desktop"]


@pytest.fixture
def headless(no_display, tmp_path):
    """Runs the game in the test's folder, with no display."""

    def run(*flags, **env):
        command = [os.environ["GAUGES"], "--headless", *map(str, flags)]
        return subprocess.run(
            command, cwd=tmp_path, env=no_display | env, capture_output=True, text=True, timeout=120, check=False
        )

    return run
