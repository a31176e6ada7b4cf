import os
import subprocess
import sys

import pytest
from driving import Yard


@pytest.fixture(scope="session")
def troupe(tmp_path_factory):
    """The command of an installed Troupe, so that the runtime is not compiled again."""
    prefix = tmp_path_factory.mktemp("installed troupe")
    install = ["--install", os.environ["TROUPE_BUILD"], "--config", os.environ["TROUPE_CONFIG"], "--prefix", prefix]
    subprocess.run([os.environ["CMAKE"], *install], check=True, stdout=subprocess.DEVNULL)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("my cache")))
        # This Python has the modules, so nothing spends time trying others.
        patch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
        yield prefix / "bin/troupe"


@pytest.fixture
def yard(tmp_path):
    return Yard(tmp_path)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()
