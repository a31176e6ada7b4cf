"""The arguments of troupe_add_game and troupe_add_test."""

import pytest
from consumer import FIND, PREAMBLE, Project, cmake_in_manual, run

TEST_SCHEMA = """\
classes:
  Probe: { extends: Actor, fields: { depth: { type: int, default: 7 } } }
levels:
  probed: { mode: RallyMode, actors: [{ type: Probe }] }
"""
TEST_SOURCE = """\
#include "rally.gen.h"
int main(void) {
    TrEngine *engine = tr_engine_create(&rally_game, .level = LEVEL_PROBED);
    bool ran = tr_engine_initialize(engine) && tr_engine_advance(engine, 60);
    TrWorld *world = tr_engine_world(engine);
    bool passed = ran && tr_world_find(world, Ball) && tr_world_find(world, Probe)->depth == 7;
    tr_engine_destroy(engine);
    return passed ? 0 : 1;
}
"""


def test_the_manuals_project_has_a_test_with_classes_and_levels_of_its_own(project):
    project.write("CMakeLists.txt", cmake_in_manual()[0])
    project.write("tests/probe.yaml", TEST_SCHEMA)
    project.write("tests/serve.c", TEST_SOURCE)
    project.configure()
    project.build()

    assert "0 tests failed out of 1" in project.ctest()
    assert "Probe" not in (project.binary / "rally.gen/rally.gen.h").read_text()
    assert "glfw" not in run("readelf", "--dynamic", project.binary / "rally_test")


@pytest.fixture(scope="module")
def reused(tmp_path_factory, prefix):
    """One build folder for the tests that only configure, so that the compiler is examined once."""
    return Project(tmp_path_factory.mktemp("reused"), prefix)


def test_a_game_takes_libraries_in_either_of_cmakes_forms(reused):
    games = "".join(f"troupe_add_game({name} SCHEMAS schema SOURCES src)\n" for name in "ab")
    links = "target_link_libraries(a m)\ntarget_link_libraries(b PRIVATE m)\n"
    reused.write("CMakeLists.txt", PREAMBLE + FIND + games + links)
    reused.configure()


def test_a_folder_of_sources_may_hold_builds(project):
    project.binary = project.source / "build (c++)"
    project.write("old build/CMakeCache.txt", "")
    project.write("old build/stale.c", "")
    game = "troupe_add_game(rally SCHEMAS schema SOURCES .)\n"
    report = 'get_target_property(sources rally SOURCES)\nfile(WRITE "${CMAKE_BINARY_DIR}/sources" "${sources}")\n'
    project.write("CMakeLists.txt", PREAMBLE + FIND + game + report)
    project.configure()
    sources = (project.binary / "sources").read_text()
    assert "src/rally.c" in sources and "CompilerId" not in sources and "stale.c" not in sources


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("troupe_add_game(g SOURCES src)", "SCHEMAS must name at least one"),
        ("troupe_add_game(g SCHEMA schema)", "expected SCHEMAS, SOURCES or ASSETS before 'SCHEMA'"),
        ("troupe_add_game(g SCHEMAS schemas)", "SCHEMAS names 'schemas'"),
        ("troupe_add_game(g SCHEMAS schema ASSETS art)", "'art' is not one"),
        ("troupe_add_game(g SCHEMAS schema ASSETS ..)", "would hold its own copy"),
        ("troupe_add_test(t SCHEMAS schema ASSETS)", "ASSETS must name a folder"),
        ("troupe_add_test(t SOURCES src)", "give a GAME, or SCHEMAS"),
        ("troupe_add_test(t GAME nope SOURCES src)", "GAME 'nope' was not made by"),
    ],
)
def test_a_wrong_call_is_explained_when_configuring(reused, call, complaint):
    reused.write("CMakeLists.txt", f"{PREAMBLE}{FIND}{call}\n")
    assert complaint in reused.configure(succeeds=False)
