"""Projects that do more than call troupe_add_game."""

import subprocess

import yard_assets
from driving import ROOT, Dev

BUSY = """\
cmake_minimum_required(VERSION 3.25)
project(busy C)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_SOURCE_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_SOURCE_DIR}/bin")
find_package(Troupe 0.1 REQUIRED)

add_custom_command(OUTPUT made.yaml COMMAND cp "${CMAKE_SOURCE_DIR}/made.txt" made.yaml DEPENDS made.txt VERBATIM)
troupe_add_game(yard SCHEMAS schema "${CMAKE_BINARY_DIR}/made.yaml" SOURCES src ASSETS assets)
troupe_add_game(other SCHEMAS schema SOURCES broken.c)
add_subdirectory(rules)
target_compile_definitions(yard PRIVATE "BONUS=${BONUS}")
add_custom_target(version COMMAND sh -c "echo '#define VERSION 0' > src/version.h"
    WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" VERBATIM)
add_dependencies(yard version)
add_custom_command(TARGET yard POST_BUILD COMMAND cp "$<TARGET_FILE:yard>" "${CMAKE_SOURCE_DIR}/copy" VERBATIM)
install(TARGETS yard RUNTIME DESTINATION bin)
enable_testing()
troupe_add_test(yard_test GAME yard SOURCES broken.c)
"""
LIBRARY = """\
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_library(rules STATIC rules.c)
target_include_directories(rules PUBLIC include PRIVATE "${CMAKE_BINARY_DIR}/yard.gen")
target_link_libraries(rules PUBLIC Troupe::core)
target_link_libraries(yard PRIVATE rules)
"""
RULES = """\
#include "yard.gen.h"
int scale = 1;
int count(Reporter *reporter) {
    int sum = (int)tr_world_frame(reporter->world) * 0 + (int)powf((float)scale, 2.5F) - 1;
    TR_EACH(Crate, crate, tr_world_of_type(reporter->world, Crate)) { sum += scale * crate->label; }
    return sum;
}
"""


LINKED = """\
cmake_minimum_required(VERSION 3.25)
project(linked C CXX)
add_link_options(LINKER:--exclude-libs,ALL)
set(CMAKE_EXE_LINKER_FLAGS "-s -Wl,--wrap=units")
find_package(Troupe REQUIRED)

add_library(inner SHARED inner.c)
set_target_properties(inner PROPERTIES VERSION 1.2 SOVERSION 1)
add_library(outer SHARED outer.c)
target_link_libraries(outer PRIVATE inner)
troupe_add_game(yard SCHEMAS schema SOURCES src units.cpp ASSETS assets)
target_link_libraries(yard PRIVATE outer)
configure_file(inner.c first.txt COPYONLY)
add_custom_command(TARGET yard PRE_LINK COMMAND cp first.txt second.txt)
add_custom_command(TARGET yard POST_BUILD COMMAND cp second.txt "$<TARGET_FILE_DIR:yard>/beside.txt" VERBATIM)
"""
BESIDE = """\
#include <string.h>
#include <unistd.h>
int outer(void), units(void);
static int has_file_beside_it(void) {
    char path[4200] = {0};
    return readlink("/proc/self/exe", path, 4096) > 0 && strcpy(strrchr(path, '/'), "/beside.txt") && !access(path, 0);
}
"""


def refusal(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    return done.stderr


def test_a_project_with_libraries_steps_of_its_own_and_two_games(troupe, yard):
    yard.write("CMakeLists.txt", BUSY)
    yard.write("broken.c", "not C")
    yard.write("made.txt", "tags: [made]\n")
    yard.write("rules/CMakeLists.txt", LIBRARY)
    yard.write("rules/rules.c", RULES)
    yard.write("rules/include/rules.h", "int count(Reporter *reporter);\n")
    yard.rule("count(reporter) + BONUS + VERSION", before='#include <rules.h>\n#include "version.h"')
    before = {*yard.folder.rglob("*"), yard.folder / "src/version.h", yard.folder / "copy"}

    assert "choose one with --game: other, yard" in refusal(troupe, "dev", yard.folder, "-DBONUS=100")
    with Dev(troupe, yard.folder, "--game", "yard", "-DBONUS=100", "--", "--headless") as dev:
        dev.sees(rule=106)
        assert "another troupe dev is running" in refusal(troupe, "dev", yard.folder)
        yard.replace("rules/rules.c", "crate->label", "crate->weight")
        dev.sees(rule=239)
        yard.write("made.txt", "tags: [made, again]\n")
        yard.rule("TAG_AGAIN ? 7 + VERSION : 0", before='#include "version.h"')
        dev.sees(rule=7)

        # Each build writes version.h, which must not keep it building.
        def is_idle():
            return all(dev.sees() and len(dev.processes()) == 2 for _ in range(10))

        dev.wait_until(is_idle)
    assert set(yard.folder.rglob("*")) == before
    assert "--headless" in subprocess.check_output([yard.folder / "copy", "--help"], text=True)


def test_shared_libraries_and_cxx_take_edits_and_the_game_is_linked_and_placed_as_ever(troupe, yard):
    yard.write("CMakeLists.txt", LINKED)
    yard.write("inner.c", "int inner(void) { return 100; }")
    yard.write("outer.c", "int inner(void);\nint outer(void) { return inner() + 10; }")
    yard.write(
        "units.cpp", 'inline int &n() { static int n = 1; return n; }\nextern "C" int __wrap_units() { return n(); }'
    )
    yard.rule("1000 * has_file_beside_it() + outer() + units()", before=BESIDE)
    with Dev(troupe, yard.folder, "--", "--headless") as dev:
        dev.sees(rule=1111)
        for name, old, new, rule in [
            ("units.cpp", "n = 1", "n = 2", 1112),
            ("outer.c", "10", "20", 1122),
            ("inner.c", "100", "200", 1222),
            ("outer.c", "20", "10", 1212),
            ("inner.c", "200", "100", 1112),
        ]:
            yard.replace(name, old, new)
            dev.sees(rule=rule)
        yard.replace("CMakeLists.txt", "cp second.txt", "rm second.txt")
        dev.sees(rule=112)
        assert not [line for line in dev.log if "warning" in line]
    dev.assert_never_lost_its_place()


def test_it_waits_for_a_project_that_does_not_build_at_first(troupe, yard):
    yard.replace("CMakeLists.txt", "SCHEMAS schema", "SCHEMAS schemas")
    yard.rule("")
    # The project names another Troupe than the command's, and that one takes over.
    config = next(troupe.parents[1].rglob("TroupeTargets.cmake")).parent
    with Dev(ROOT / "codegen/troupe", yard.folder, f"-DTroupe_DIR={config}", "--", "--headless", "--frames=5") as dev:
        dev.says("SCHEMAS names 'schemas'", "the game will start once")
        yard.replace("CMakeLists.txt", "SCHEMAS schemas", "SCHEMAS schema")
        dev.says("rule.c:5:", "the game will start once")
        yard.rule(1)
        assert dev.finish() == 0
    assert len(dev.states) == 5

    with Dev(troupe, yard.folder, f"-DTroupe_DIR={config}", "--", "--headless", "--level", "nowhere") as dev:
        assert dev.finish() == 2


def test_a_game_gets_its_first_asset_while_it_runs(troupe, tmp_path):
    game = tmp_path / "gems"
    subprocess.run([troupe, "new", game], check=True, capture_output=True)
    # Clang refuses a precompiled header that is wrong, where GCC does without it.
    with Dev(troupe, game, "--", "--headless", env={"CC": "clang"}) as dev:
        dev.says('{"taken"')
        (game / "assets").mkdir()
        (game / "assets/sign.png").write_bytes(yard_assets.picture(24))
        lists = game / "CMakeLists.txt"
        lists.write_text(lists.read_text().replace("SOURCES src)", "SOURCES src ASSETS assets)"))
        (game / "schema/art.yaml").write_text("assets: { sign: { texture: sign.png } }")
        dev.wait_until(dev.answers)
        assert "taken" in dev.answers()[0] and not [line for line in dev.log if "sign.png" in line]
        (game / "assets/sign.png").write_text("no picture")
        dev.says("sign.png", '{"taken"')

        lists.write_text(lists.read_text().replace("gems", "jewels"))
        dev.says("took in the edit")


def test_a_game_with_a_main_of_its_own_is_told_what_to_do(troupe, yard):
    own = "add_executable(yard src/rule.c)\ntarget_link_libraries(yard Troupe::app)"
    yard.replace("CMakeLists.txt", "troupe_add_game(yard SCHEMAS schema SOURCES src ASSETS assets)", own)
    assert "a main of its own cannot be edited" in refusal(troupe, "dev", yard.folder)


def test_a_cache_that_cannot_be_written_is_explained(troupe, yard, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(yard.write("../a file", "")))
    assert "Set XDG_CACHE_HOME" in refusal(troupe, "dev", yard.folder)


def test_a_folder_that_is_no_project_is_refused(troupe, tmp_path):
    assert "there is no CMakeLists.txt" in refusal(troupe, "dev", tmp_path, "--", "--headless")
