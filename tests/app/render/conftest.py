import os
import subprocess

import pytest


@pytest.fixture
def no_display(tmp_path):
    kept = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return {**kept, "XDG_DATA_HOME": str(tmp_path / "data")}


@pytest.fixture
def desktop(no_display):
    """The environment of an X server that this test alone uses."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield {**no_display, "DISPLAY": f":{number}"}
        finally:
            server.terminate()
