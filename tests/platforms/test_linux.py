"""The Linux package: what it holds, what it needs, and that it plays."""

import json
import os
import re
import shutil
import subprocess
import tarfile
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageGrab, ImageStat
from shipping import ARENA, ROOT, run

GLIBC = ("libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "ld-linux-x86-64.so.2")
SELECTED, HEALTHY = (0x35, 0xE0, 0xFF), (0x5D, 0xFF, 0x9A)
PLAY, HEALTH_BAR = (55, 165), (60, 335)
PATIENCE = 120


@pytest.fixture(scope="module")
def arena(package):
    return package(ARENA, "linux")


def test_the_archive_is_one_folder_with_the_game_its_assets_and_its_notices(arena):
    assert arena.archive.name == "arena-linux.tar.gz"
    assert sorted(os.listdir(arena.folder)) == ["arena", "arena.assets", "notices"]
    with tarfile.open(arena.archive) as archive:
        modes = {member.name: member.mode for member in archive if member.isfile()}
    assets = [path.relative_to(ARENA / "assets") for path in (ARENA / "assets").rglob("*.*")]
    assert {name for name in modes if ".assets/" in name} == {f"arena/arena.assets/{path}" for path in assets}
    assert [name for name, mode in modes.items() if mode != 0o644] == ["arena/arena"]


def test_every_library_and_the_toolchains_runtime_has_its_notice(arena):
    libraries = json.loads((ROOT / "cmake/libraries/manifest.json").read_text())
    index = (arena.folder / "notices/README.txt").read_text()
    for name in (*libraries.keys() - {"imgui"}, "DejaVu", "llvm", "zig", "glibc"):
        assert f"See {name}.txt" in index
        assert re.search("copyright|licen[sc]e", (arena.folder / f"notices/{name}.txt").read_text(), re.IGNORECASE)


def test_it_holds_nothing_of_live_editing_or_its_inspector(arena):
    assert not list(arena.folder.rglob("*imgui*"))
    for path in (arena.folder / "arena", arena.folder / "notices/README.txt"):
        assert not re.findall(
            rb"(?i)imgui|tr_live_|tr_inspector_|TROUPE_LIVE_FD|opens the inspector", path.read_bytes()
        )


def test_it_needs_only_glibc_2_17_and_names_no_folder_of_its_author(arena):
    listing = run("readelf", "--dynamic", "--version-info", arena.folder / "arena").stdout
    assert {"libc.so.6"} <= set(re.findall(r"NEEDED.*\[(.*)\]", listing)) <= set(GLIBC)
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", listing)) <= 17
    assert "PATH" not in listing and "warning" not in arena.progress
    program = (arena.folder / "arena").read_bytes()
    assert not re.findall(rb"[ -~]*(?:/troupe/(?:libraries|builds|toolchains)/|/examples/arena)[ -~]*", program)


@pytest.fixture
def bare_tree(tmp_path):
    """Runs a program in a folder tree that has glibc and nothing else; /proc tells a game where it is."""
    enter = ["unshare", "--map-root-user", "--mount", "--pid", "--fork", "--mount-proc", f"--root={tmp_path}"]
    if subprocess.run([*enter[:-1], "true"], capture_output=True).returncode != 0:
        pytest.skip("this system does not let a user make namespaces")
    libc = Path(re.search(r"libc\.so\.6 => (\S+)", run("ldd", "/bin/sh").stdout)[1])
    for path in (*(libc.with_name(name) for name in GLIBC), Path("/lib64/ld-linux-x86-64.so.2")):
        (tmp_path / path.parent.relative_to("/")).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, tmp_path / path.relative_to("/"))
    (tmp_path / "proc").mkdir()
    return lambda *command, **options: run(*enter, *command, **options)


def test_a_recording_holds_in_a_bare_folder_tree(arena, arena_recording, bare_tree, tmp_path):
    shutil.copytree(arena.folder, tmp_path / "игры/the arena")
    shutil.copy(arena_recording, tmp_path)
    game = "/игры/the arena/arena"
    done = bare_tree(game, "--headless", "--replay", "/arena.replay", "--dump", "-")
    assert json.loads(done.stdout)["frame"] == 3600 and not done.stderr

    picture = ["--headless", "--frames", 1, "--screenshot", "/arena.png"]
    assert "libEGL.so.1" in bare_tree(game, *picture, succeeds=False).stderr
    assert "cannot open a window" in bare_tree(game, succeeds=False).stderr


def test_a_game_that_leans_on_the_maths_library_replays(package, ordinary, tmp_path):
    project, recording = ROOT / "tests/platforms/maths", tmp_path / "maths.replay"
    run(ordinary(project), "--headless", "--frames", 3600, "--record", recording)
    assert not run(package(project, "linux").folder / "maths", "--headless", "--replay", recording).stderr


def test_it_draws_with_no_display_as_an_ordinary_build_does(package, starter, ordinary, tmp_path):
    for name, game in (("packaged", package(starter, "linux").folder / "gems"), ("ordinary", ordinary(starter))):
        run(game, "--headless", "--frames", 20, "--screenshot", tmp_path / f"{name}.png")
    packaged, expected = (Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("packaged", "ordinary"))
    assert max(ImageStat.Stat(expected).stddev) > 10
    assert max(ImageStat.Stat(ImageChops.difference(packaged, expected)).mean) < 0.5


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_a_click_starts_a_match_in_a_window(arena, display, tmp_path):
    env = {**os.environ, "DISPLAY": display, "XDG_DATA_HOME": str(tmp_path), "TROUPE_SOUND_DRIVER": "null"}
    env.pop("WAYLAND_DISPLAY", None)

    def xdotool(*words):
        return run("xdotool", *words, env=env, timeout=PATIENCE).stdout.strip()

    def wait_for(color, point):
        deadline = time.monotonic() + PATIENCE
        while (picture := ImageGrab.grab((0, 0, 640, 360), xdisplay=display)).getpixel(point) != color:
            assert game.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        picture.save(tmp_path / "window.png")

    with subprocess.Popen([arena.folder / "arena"], env=env) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Arena$")
            xdotool("windowmove", window, 0, 0, "windowsize", window, 640, 360, "windowfocus", "--sync", window)
            wait_for(SELECTED, PLAY)
            xdotool("mousemove", *PLAY, "click", 1)
            wait_for(HEALTHY, HEALTH_BAR)
        finally:
            game.terminate()
    assert game.returncode == 0
