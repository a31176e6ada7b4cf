"""Asset folders, from a game's source to a shipped copy."""

import os
import re
import shutil
import struct
import zlib

import pytest
from consumer import CMAKE, FIND, MAKE, NINJA, PREAMBLE, cmake_in_manual, run

SCHEMA = """\
game: { name: pictures, start_level: only }
assets:
  hull: { texture: textures/hull.png }
levels:
  only: { mode: GameMode }
"""
PROBE = """\
#include "pictures.gen.h"
int main(void) {
    TrEngine *engine = tr_engine_create(&pictures_game);
    bool loaded = tr_engine_initialize(engine) && tr_engine_asset_loaded(engine, ASSET_HULL);
    tr_engine_destroy(engine);
    return loaded ? 0 : 1;
}
"""
TARGETS = """\
troupe_add_game(game SCHEMAS pictures.yaml ASSETS "my art")
troupe_add_test(probe GAME game SOURCES probe.c ASSETS test-art)
"""


def one_pixel_png():
    chunks = (b"IHDR" + struct.pack(">IIB4x", 1, 1, 8), b"IDAT" + zlib.compress(bytes(2)), b"IEND")
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def pictures(project):
    project.write("CMakeLists.txt", PREAMBLE + FIND + TARGETS)
    project.write("pictures.yaml", SCHEMA)
    project.write("probe.c", PROBE)
    for name in ("my art/textures/hull.png", "my art/.hidden", "my art/old/$1 #2.txt", "test-art/textures/hull.png"):
        project.write(name, "first")
    (project.source / "test-art/textures/hull.png").write_bytes(one_pixel_png())
    return project


@pytest.mark.parametrize("generator", [NINJA, MAKE])
def test_each_executable_has_a_copy_that_follows_every_change(pictures, generator):
    pictures.configure(generator=generator)
    pictures.build()
    placed = pictures.binary / "game.assets"
    assert files_in(placed) == {"textures/hull.png": b"first", "old/$1 #2.txt": b"first"}
    assert files_in(pictures.binary / "probe.assets") == files_in(placed) | files_in(pictures.source / "test-art")
    assert not re.findall("Placing|Generating|Linking", pictures.build())

    pictures.write("my art/textures/hull.png", "later")
    output = pictures.build()
    assert files_in(placed)["textures/hull.png"] == b"later" and "Generating" not in output and "Linking" not in output

    shutil.rmtree(pictures.source / "my art/old")
    pictures.write("my art/old", "now a file")
    assert not pictures.rebuild()
    assert files_in(placed) == {"textures/hull.png": b"later", "old": b"now a file"}

    (pictures.source / "my art/textures/hull.png").unlink()
    assert "pictures.yaml:3:20: error: there is no file 'textures/hull.png'" in pictures.build(succeeds=False)


@pytest.mark.skipif(os.environ.get("TROUPE_GRAPHICS") == "0", reason="this build has no textures")
def test_a_shipped_copy_finds_its_assets_wherever_it_is_and_whatever_it_is_called(pictures, tmp_path):
    rules = cmake_in_manual("shipping")[0].replace("arena", "probe")
    pictures.write("CMakeLists.txt", PREAMBLE + FIND + TARGETS + rules)
    pictures.configure()
    pictures.build()
    shipped = tmp_path / "shipped"
    run(CMAKE, "--install", pictures.binary, "--prefix", shipped)
    shutil.rmtree(pictures.binary)
    assert "Bitstream" in (shipped / "notices/DejaVu.txt").read_text()
    assert "Jansson" in (shipped / "notices/README.txt").read_text()
    assert "Petri Lehtinen" in (shipped / "notices/jansson.txt").read_text()

    (tmp_path / "link").symlink_to(shipped / "probe")
    run(tmp_path / "link")
    renamed = (shipped / "probe").rename(shipped / "renamed")
    run(renamed, succeeds=False)
    folder = shipped / "probe.assets"
    for name in ("pictures.assets", "assets"):
        folder = folder.rename(shipped / name)
        run(renamed)


def test_a_game_that_declares_assets_needs_a_folder(pictures):
    pictures.replace("CMakeLists.txt", ' ASSETS "my art"', "")
    pictures.configure()
    output = pictures.build(succeeds=False)
    assert "pictures.yaml:3:20: error:" in output and "ASSETS" in output
