"""What the tests of every platform share. Each package and each ordinary build is made once in a run."""

import functools
import json
import shutil

import pytest
from shipping import ARENA, ROOT, TOWERS, TROUPE, Package, run


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """The project of `troupe new`, whose game is called gems."""
    folder = tmp_path_factory.mktemp("starter") / "мои игры" / "gems"
    run(TROUPE, "new", folder)
    return folder


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """package(project, platform) gives the Package of a project's one game. Copy its folder before changing it."""
    return functools.cache(lambda project, platform: Package(project, platform, tmp_path_factory.mktemp(platform)))


@pytest.fixture(scope="session")
def ordinary(tmp_path_factory, pytestconfig):
    """ordinary(project) gives the executable of the game named like its folder, built as its author would."""
    builds = pytestconfig.getoption("troupe_build")

    @functools.cache
    def prefix():
        folder = tmp_path_factory.mktemp("installed") / "a prefix"
        run("cmake", "--install", builds, "--prefix", folder)
        return folder

    @functools.cache
    def build(project):
        if project.parent == ROOT / "examples":
            return builds / "examples" / project.name / project.name
        folder = tmp_path_factory.mktemp("ordinary")
        run(
            "cmake",
            "-S",
            project,
            "-B",
            folder,
            "-GNinja",
            "-DCMAKE_BUILD_TYPE=Release",
            f"-DCMAKE_PREFIX_PATH={prefix()}",
        )
        run("cmake", "--build", folder, "--target", project.name)
        return folder / project.name

    build.prefix = prefix
    return build


@pytest.fixture(scope="session")
def arena_recording(tmp_path_factory, ordinary):
    """3,600 frames of a match, recorded by an ordinary build."""
    folder = tmp_path_factory.mktemp("recording")
    script = shutil.copy(ROOT / "tests/platforms/arena.input", folder)
    recording = folder / "arena.replay"
    run(ordinary(ARENA), "--headless", "--frames", 3600, "--seed", 7, "--input", script, "--record", recording)
    return recording


@pytest.fixture(scope="session")
def towers_recording(tmp_path_factory, ordinary):
    """3,600 frames of menus, typing, building and a battle, recorded by an ordinary build."""
    recording = tmp_path_factory.mktemp("recording") / "towers.replay"
    play = ("--headless", "--frames", 3600, "--seed", 7, "--input", ROOT / "tests/platforms/towers.input")
    end = json.loads(run(ordinary(TOWERS), *play, "--record", recording, "--dump", "-").stdout)
    # A change to the menus could leave the script pressing nothing.
    assert [player["name"] for player in end["players"]] == ["Zoë", "Player 2"]
    assert {"Archer", "Mortar", "Frost"} <= {actor["type"] for actor in end["actors"]}
    assert end["mode"]["wave"] > 1 and end["mode"]["score"] > 0
    return recording


def pytest_addoption(parser):
    about = "an ordinary build of this checkout, with its examples"
    parser.addoption("--troupe-build", type=lambda path: ROOT / path, default=ROOT / "build/release", help=about)
