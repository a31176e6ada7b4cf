import os

import pytest
from consumer import CMAKE, Project, run


@pytest.fixture
def prefix(tmp_path):
    """An installed Troupe that has since been moved."""
    first = tmp_path / "first prefix"
    run(CMAKE, "--install", os.environ["TROUPE_BUILD"], "--config", os.environ["TROUPE_CONFIG"], "--prefix", first)
    return first.rename(tmp_path / "moved prefix")


@pytest.fixture
def project(tmp_path, prefix):
    return Project(tmp_path, prefix)
