"""The many ways in which files come to change. The tests of each build tool share one run."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yard_assets
from driving import RULE, Dev, Yard

WITH_NINJA = pytest.mark.parametrize("run", ["ninja"], indirect=True)
WITH_MAKE_TOO = pytest.mark.parametrize("run", ["ninja", "make"], indirect=True)
FETCHING = """
include(FetchContent)
FetchContent_Declare(Troupe GIT_REPOSITORY "{origin}" GIT_TAG main)
FetchContent_MakeAvailable(Troupe)
target_include_directories(yard PRIVATE "${{troupe_SOURCE_DIR}}")
"""


def path_without_ninja(folder):
    folder.mkdir()
    for place in map(Path, os.get_exec_path()):
        for program in place.glob("*"):
            if not program.name.startswith("ninja") and not os.path.lexists(folder / program.name):
                (folder / program.name).symlink_to(program)
    return str(folder)


@pytest.fixture(scope="module")
def run(request, troupe, tmp_path_factory):
    yard = Yard(tmp_path_factory.mktemp("editors"))
    env = {"PATH": path_without_ninja(yard.outside / "bin")} if request.param == "make" else {}
    with Dev(troupe, yard.folder, yard.holding_launcher(), "--", "--headless", env=env) as dev:
        dev.sees(rule=1)
        yield yard, dev
        dev.process.terminate()
        assert dev.finish() == 0
    dev.assert_never_lost_its_place()


def rule(value):
    return RULE.format(value=value, before="")


@WITH_MAKE_TOO
def test_a_header_outside_the_project_is_watched_and_may_go_back_in_time(run):
    yard, dev = run
    header = yard.write("../Ann's odds & ends/tuning.h", "#define TUNING 10\n")
    old = yard.write("../old.h", "#define TUNING 11\n")
    os.utime(old, (1, 1))
    yard.rule("TUNING", before=f'#include "../../{header.parent.name}/tuning.h"')
    dev.sees(rule=10)
    old.rename(header)
    dev.sees(rule=11)


@WITH_MAKE_TOO
def test_an_edit_during_a_build_is_not_lost(run):
    yard, dev = run
    hold = yard.write("../hold", "")
    yard.rule(20)
    dev.wait_until((yard.outside / "held").exists)
    yard.rule(21)
    hold.unlink()
    dev.sees(rule=21)


@WITH_MAKE_TOO
def test_the_projects_cmake_files_are_watched(run):
    yard, dev = run
    yard.write("settings.cmake", "target_compile_definitions(yard PRIVATE LEVEL=30)\n")
    yard.replace("CMakeLists.txt", "ASSETS assets)\n", "ASSETS assets)\ninclude(settings.cmake)\n")
    yard.rule("LEVEL")
    dev.sees(rule=30)
    yard.replace("settings.cmake", "30)", "31")
    dev.says("CMake Error")
    yard.replace("settings.cmake", "31", "31)")
    dev.sees(rule=31)


@WITH_NINJA
def test_saving_by_renaming_or_in_pieces(run):
    yard, dev = run
    source = yard.folder / "src/rule.c"
    yard.write("src/.rule.c.swp", "not C")
    yard.write("src/#rule.c#", "not C")
    (yard.folder / "schema/.#yard.yaml").symlink_to("nobody@nowhere")
    yard.write("src/rule.c.tmp1", rule(40)).rename(source)
    dev.sees(rule=40)
    dev.log.clear()

    source.rename(yard.folder / "src/rule.c~")
    yard.rule(41)
    dev.sees(rule=41)
    with source.open("w") as file:
        file.write(rule(42)[:50])
        file.flush()
        dev.sees(rule=41)
        dev.sees(rule=41)
        file.write(rule(42)[50:])
    dev.sees(rule=42)


@WITH_NINJA
def test_files_and_folders_come_and_go(run):
    yard, dev = run
    yard.write("src/deep/down/part.c", "typedef int vec3;\nvec3 step(void) { return 50; }\n")
    yard.rule("step()", before="int step(void);")
    dev.sees(rule=50)
    yard.replace("src/deep/down/part.c", "50", "51")
    dev.sees(rule=51)

    shutil.copytree(yard.folder / "src", yard.outside / "other")
    shutil.rmtree(yard.outside / "other/deep")
    yard.write("../other/rule.c", rule(52))
    os.utime(yard.outside / "other/rule.c", (1, 1))
    shutil.rmtree(yard.folder / "src")
    (yard.outside / "other").rename(yard.folder / "src")
    dev.sees(rule=52)
    yard.rule(53)
    dev.sees(rule=53)


@WITH_NINJA
def test_a_deleted_file_may_come_back(run):
    yard, dev = run
    extra = "tags: [extra]\n"
    path = yard.write("schema/extra.yaml", extra)
    yard.rule('57 + (tr_game_find_tag(&yard_game, "extra") != 0)')
    dev.sees(rule=58)
    path.unlink()
    dev.sees(rule=57)
    yard.write("schema/extra.yaml", extra)
    dev.sees(rule=58)


@WITH_NINJA
def test_a_fetched_troupe_is_not_updated_under_the_game(run):
    yard, dev = run
    origin = yard.outside / "origin"

    def publish(value):
        yard.write("../origin/fetched.h", f"#define FETCHED {value}\n")
        for words in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Publish"]):
            git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-C", origin]
            subprocess.run([*git, *words], check=True, capture_output=True)

    publish(90)
    lists = (yard.folder / "CMakeLists.txt").read_text()
    yard.write("CMakeLists.txt", lists + FETCHING.format(origin=origin))
    yard.rule("FETCHED", before="#include <fetched.h>")
    dev.sees(rule=90)
    publish(100)
    yard.write("src/one.c", "int one(void) { return 1; }\n")
    yard.rule("FETCHED + one()", before="#include <fetched.h>\nint one(void);")
    dev.sees(rule=91)
    yard.write("CMakeLists.txt", lists)
    yard.rule(92)
    dev.sees(rule=92)


@WITH_NINJA
def test_a_file_may_ask_the_c_library_for_more(run):
    yard, dev = run
    body = RULE.format(
        value="(int)(strchrnul(TEXT, 0) - TEXT) + 57", before='#include <string.h>\nchar TEXT[] = "abc";'
    )
    yard.write("src/rule.c", "#define _GNU_SOURCE\n" + body)
    dev.sees(rule=60)


@WITH_NINJA
def test_a_link_is_followed(run):
    yard, dev = run
    (yard.folder / "assets/sign.png").unlink()
    (yard.folder / "assets/sign.png").symlink_to(yard.write("../art/sign.png", yard_assets.picture(9)))
    dev.sees(sign=9)
    yard.write("../art/sign.png", yard_assets.picture(10))
    dev.sees(sign=10)


@WITH_NINJA
def test_an_asset_is_taken_in_while_a_mistake_stands(run):
    yard, dev = run
    yard.rule("ABSENT", before='#include "absent.h"')
    dev.says("absent.h")
    yard.write("assets/sign.png", yard_assets.picture(11))
    dev.sees(sign=11)
    yard.write("src/absent.h", "#define ABSENT 70\n")
    dev.sees(rule=70, sign=11)


@WITH_NINJA
def test_a_missing_asset_is_a_mistake_until_it_comes(run):
    yard, dev = run
    yard.edit_schema("texture: sign.png", "texture: signs/new.png")
    dev.says("there is no file 'signs/new.png'")
    yard.write("assets/signs/new.png", yard_assets.picture(12))
    dev.sees(sign=12)


@WITH_NINJA
def test_a_function_that_will_never_run_is_reported(run):
    yard, dev = run
    yard.rule(80, before="void crate_tick_impl(Crate *self, float dt) { (void)self, (void)dt; }")
    dev.says("'crate_tick_impl' will never run")
    dev.sees(rule=80)


@pytest.mark.parametrize("run", ["make"], indirect=True)
def test_the_ordinary_executable_is_built_only_for_its_steps(run):
    yard, dev = run
    yard.rule(110)
    dev.sees(rule=110)
    built = Path(os.environ["XDG_CACHE_HOME"])
    assert not [path for path in built.rglob("*.ordinary") if (path.parent / "Makefile").exists()]
    lists = (yard.folder / "CMakeLists.txt").read_text()
    step = 'add_custom_command(TARGET yard POST_BUILD COMMAND echo >> "${CMAKE_SOURCE_DIR}/../steps")\n'
    yard.write("CMakeLists.txt", lists + step)
    dev.wait_until((yard.outside / "steps").exists)
    yard.rule(111)
    dev.sees(rule=111)
    assert (yard.outside / "steps").read_text() == "\n"
    yard.write("CMakeLists.txt", lists)
