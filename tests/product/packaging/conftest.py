import os
import shutil
import sys

import pytest
from consumer import CMAKE, Project, run


@pytest.fixture(scope="session", autouse=True)
def caches(tmp_path_factory):
    """Projects share compiled C and Python, as they would on their author's machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.delenv("PYTHONPYCACHEPREFIX", raising=False)
        patch.delenv("CCACHE_BASEDIR", raising=False)
        # This Python has the modules, so nothing spends time trying others.
        patch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
        if shutil.which("ccache"):
            patch.setenv("CMAKE_C_COMPILER_LAUNCHER", "ccache")
            patch.setenv("CCACHE_SLOPPINESS", "pch_defines,time_macros")
            patch.setenv("CCACHE_DIR", str(tmp_path_factory.mktemp("ccache")))
        yield


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installed Troupe that has since been moved."""
    tmp_path = tmp_path_factory.mktemp("installed")
    first = tmp_path / "first prefix"
    run(CMAKE, "--install", os.environ["TROUPE_BUILD"], "--config", os.environ["TROUPE_CONFIG"], "--prefix", first)
    return first.rename(tmp_path / "moved prefix")


@pytest.fixture
def project(tmp_path, prefix):
    return Project(tmp_path, prefix)
