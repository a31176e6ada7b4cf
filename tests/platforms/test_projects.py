"""The kinds of project that the command takes, whatever the platform."""

import os
import shutil

import pytest
from shipping import ROOT, TROUPE, Package, run

PREAMBLE = "cmake_minimum_required(VERSION 3.25)\nproject(games C)\n"
SCHEMA = """
game: { name: probe, start_level: stage, overlay: %s }
classes: { Rules: { extends: GameMode, overrides: [begin_play] } }
levels: { stage: { mode: Rules } }
"""
SOURCE = r"""
#include "probe.gen.h"
#include <stdio.h>

void rules_begin_play_impl(Rules *self) {
    printf("%s has key %d\n", __FILE__, (int)tr_engine_overlay_key(tr_world_engine(self->world)));
}
"""
TWO_GAMES = """
find_package(Troupe REQUIRED)
troupe_add_game(plain SCHEMAS plain.yaml SOURCES probe.c)
troupe_add_game(asking SCHEMAS asking.yaml SOURCES probe.c)
set_target_properties(asking PROPERTIES OUTPUT_NAME "Моя игра" RUNTIME_OUTPUT_DIRECTORY bin)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_library(ALSO_CMOCKA cmocka REQUIRED)
troupe_add_test(never_built GAME plain SOURCES broken.c LIBRARIES PkgConfig::cmocka)
"""
ONE_GAME = "troupe_add_game(plain SCHEMAS plain.yaml SOURCES probe.c)\n"


def make_project(folder, rules):
    folder.mkdir()
    files = {"CMakeLists.txt": PREAMBLE + rules, "probe.c": SOURCE, "broken.c": "#error\n"}
    for name, text in {**files, "plain.yaml": SCHEMA % "false", "asking.yaml": SCHEMA % "true"}.items():
        (folder / name).write_text(text)
    return folder


def package_into(out, project, *flags, succeeds=True):
    return run(TROUPE, "package", project, "--for", "linux", "--out", out, *flags, succeeds=succeeds)


def play(archive):
    name = archive.name.removesuffix("-linux.tar.gz")
    shutil.unpack_archive(archive, archive.parent.parent / "played")
    return run(archive.parent.parent / "played" / name / name, "--headless", "--frames", 1).stdout.strip()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_each_game_gets_an_archive_and_an_overlay_key_only_if_it_asks(tmp_path):
    project = make_project(tmp_path / "two games", TWO_GAMES)
    before = contents(project)
    printed = package_into(tmp_path / "out", project).stdout.splitlines()
    plain, asking = archives = [tmp_path / f"out/{name}-linux.tar.gz" for name in ("plain", "Моя игра")]
    assert sorted(printed) == sorted(map(str, archives))
    assert play(plain) == "probe.c has key 0" and play(asking) == f"probe.c has key {ord('`')}"
    assert contents(project) == before

    package_into(tmp_path / "one", project, "--game", "plain")
    assert os.listdir(tmp_path / "one") == [plain.name]
    assert "choose from asking, plain" in package_into(tmp_path / "one", project, "--game", "x", succeeds=False).stderr


def test_a_failed_build_keeps_the_last_archive_and_a_backdated_fix_is_noticed(tmp_path):
    project = make_project(tmp_path / "game", "find_package(Troupe REQUIRED)\n" + ONE_GAME)
    out = tmp_path / "out"
    package_into(out, project)
    before = contents(out)
    (project / "probe.c").write_text(SOURCE + "oops\n")
    assert "probe.c:8:1: error" in package_into(out, project, succeeds=False).stderr
    assert contents(out) == before

    for word in ("holds", "keeps"):
        (project / "probe.c").write_text(SOURCE.replace("has", word))
        os.utime(project / "probe.c", (1e9, 1e9))
        package_into(out, project)
        assert play(out / "plain-linux.tar.gz") == f"probe.c {word} key 0"


@pytest.mark.parametrize(
    ("rules", "complaint"), [("", "it never calls troupe_add_game"), ("message(FATAL_ERROR oops)", "CMakeLists.txt:3")]
)
def test_a_project_that_makes_no_game_is_refused(tmp_path, rules, complaint):
    output = package_into(tmp_path / "out", make_project(tmp_path / "game", rules), succeeds=False).stderr
    assert output.count(complaint) == 1 and not os.listdir(tmp_path / "out")


OWN_MAIN = f"""
find_package(Troupe REQUIRED)
add_custom_command(OUTPUT probe.gen.c probe.gen.h DEPENDS plain.yaml
    COMMAND "{TROUPE}" generate "${{CMAKE_SOURCE_DIR}}/plain.yaml" --out .)
add_library(rules STATIC probe.c probe.gen.c)
target_include_directories(rules PUBLIC "${{CMAKE_BINARY_DIR}}")
target_link_libraries(rules PUBLIC Troupe::app)
add_executable(mine main.c)
target_link_libraries(mine rules)
"""
MAIN = """
#include "probe.gen.h"
#include <troupe/app.h>

int main(int argc, char **argv) { return tr_main(&probe_game, argc, argv); }
"""


def test_a_game_with_its_own_main_is_packaged_with_its_assets(tmp_path):
    project = make_project(tmp_path / "game", OWN_MAIN)
    (project / "main.c").write_text(MAIN)
    (project / "assets").mkdir()
    for name in ("words.txt", ".hidden"):
        (project / "assets" / name).touch()
    package_into(tmp_path / "out", project)
    assert play(tmp_path / "out/mine-linux.tar.gz") == "probe.c has key 0"
    assert os.listdir(tmp_path / "played/mine/assets") == ["words.txt"]


def test_an_installed_troupe_makes_the_same_bytes_from_a_copy_of_the_project(package, starter, ordinary, tmp_path):
    first = package(starter, "linux")
    copy = shutil.copytree(starter, tmp_path / "elsewhere/gems", copy_function=shutil.copy)
    second = Package(copy, "linux", tmp_path, troupe=ordinary.prefix() / "bin/troupe")
    assert second.archive.read_bytes() == first.archive.read_bytes()


def test_a_project_that_embeds_troupe_is_built_with_its_own(tmp_path):
    # The least of Troupe, unoptimised, since it is compiled all over again.
    least = "set(TROUPE_GRAPHICS OFF)\nadd_compile_options(-O0 -fno-sanitize=undefined)\n"
    project = make_project(tmp_path / "game", f'{least}add_subdirectory("{ROOT}" troupe)\n{ONE_GAME}')
    embedded = Package(project, "linux", tmp_path)
    assert run(embedded.folder / "plain", "--headless", "--frames", 1).stdout == "probe.c has key 0\n"
    assert (embedded.folder / "notices/jansson.txt").exists() and not (embedded.folder / "notices/glfw.txt").exists()
