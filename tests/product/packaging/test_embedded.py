"""Troupe built as part of a game's project, on a machine with no graphics and no test library."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from consumer import CMAKE, MAKE, NINJA, ROOT, BothGames, Project, cmake_in_manual, run, without_libraries

SERVER = "-DTROUPE_GRAPHICS=OFF"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree, with what is not committed yet."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("cmake", "codegen", "examples", "generated", "notices", "runtime", "schema", "tests"):
        # Other tests may be writing bytecode there.
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("CMakeLists.txt", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run(*git, *command, env={"GIT_CONFIG_GLOBAL": "/dev/null"})
    return folder


@pytest.fixture
def fetched(repository):
    """Where Troupe's sources go: one place for every test, so that ccache compiles the runtime once."""
    folder = repository.with_name("fetched")
    shutil.rmtree(folder, ignore_errors=True)
    return folder


@pytest.fixture
def bare(tmp_path):
    """An environment with no library for graphics, models or sound. It lacks Jansson too, which is then built."""
    (tmp_path / "hidden").mkdir()
    for module in ("glad", "pytest"):
        (tmp_path / f"hidden/{module}.py").write_text("raise ImportError\n")
    absent = ("jansson", "glfw3", "stb", "libwebp", "draco", "vorbisfile", "opusfile")
    return {**without_libraries(tmp_path / "libraries", *absent), "PYTHONPATH": str(tmp_path / "hidden")}


@pytest.fixture
def offline(tmp_path):
    """An environment in which nothing can be fetched, and only the core's libraries have been."""
    cache = tmp_path / "cache/troupe/libraries"
    cache.mkdir(parents=True)
    core = re.search(r"LIBRARIES_OF_CORE (.*)\)", (ROOT / "cmake/libraries/Libraries.cmake").read_text())[1].split()
    fetch = [sys.executable, ROOT / "cmake/libraries/fetch.py", *set(core) - {"harfbuzz", "icu"}]
    for folder in subprocess.check_output(fetch, text=True).splitlines():
        (cache / Path(folder).name).symlink_to(folder)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/apt-get").symlink_to(shutil.which("false"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield {
            "XDG_CACHE_HOME": str(tmp_path / "cache"),
            "PATH": f"{tmp_path}/bin:{os.environ['PATH']}",
            "TROUPE_ARCHIVES": "",
            "https_proxy": f"http://127.0.0.1:{deaf.getsockname()[1]}",
            "no_proxy": "",
        }


def add_subdirectory(repository, fetched):
    run("git", "clone", repository, fetched / "troupe-src")
    return f'add_subdirectory("{fetched}/troupe-src" "{fetched}/troupe-build")\n'


def fetch_content(repository, fetched):
    lines = cmake_in_manual()[1].replace("file:///path/to/troupe", repository.as_uri())
    return f'set(FETCHCONTENT_BASE_DIR "{fetched}" CACHE PATH "")\n{lines}'


@pytest.mark.parametrize(("embed", "generator"), [(add_subdirectory, NINJA), (fetch_content, MAKE)])
def test_both_games_play_and_take_nothing_of_ours_but_the_libraries(
    tmp_path, repository, fetched, bare, embed, generator
):
    games = BothGames(tmp_path, ROOT / "codegen/troupe", embed=embed(repository, fetched))
    games.configure(SERVER, "-DTROUPE_PRECOMPILE=ON", generator=generator, env=bare)
    games.build(env=bare)
    games.assert_both_play()
    games.assert_games_get_only_the_flags_they_need()

    linked = run("readelf", "--dynamic", games.binary / "rally/rally")
    assert not re.findall("lib(?:GL|EGL|glfw|X11|stb|webp|freetype|draco|vorbis|opus|jansson)", linked)
    troupe = fetched / "troupe-src"
    compiled = {path.relative_to(troupe).parts[0] for path in games.commands() if path.is_relative_to(troupe)}
    assert compiled == {"runtime", "generated"}
    assert "CMAKE_BUILD_TYPE:STRING=\n" in (games.binary / "CMakeCache.txt").read_text()
    assert not (games.binary / "CPackConfig.cmake").exists()
    run(CMAKE, "--install", games.binary, "--prefix", tmp_path / "installed")
    assert not list(tmp_path.glob("installed/**/*roupe*"))


def test_missing_graphics_are_named_with_their_packages_and_the_way_to_do_without(tmp_path, bare, offline):
    project = Project(tmp_path)
    project.replace("CMakeLists.txt", "find_package", f'add_subdirectory("{ROOT}" troupe)\nfind_package')
    complaint = project.configure(env={**bare, **offline}, succeeds=False)
    assert "libglfw3-dev" in complaint and "libdraco-dev" in complaint and SERVER in complaint
    assert "Could not fetch miniaudio" in complaint and "-DTROUPE_SOUND=OFF" in complaint

    complaint = project.configure(env={"PYTHONPATH": bare["PYTHONPATH"]}, succeeds=False)
    assert "apt-get install python3-glad" in complaint and SERVER in complaint
