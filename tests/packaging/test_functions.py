"""The arguments of troupe_add_game and troupe_add_test."""

import re
from pathlib import Path

import pytest
from consumer import CMAKE, FIND, PREAMBLE, ROOT, run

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
    manual = (ROOT / "docs/building.md").read_text()
    project.write("CMakeLists.txt", re.findall(r"```cmake\n(.*?)```", manual, re.DOTALL)[0])
    project.write("tests/probe.yaml", TEST_SCHEMA)
    project.write("tests/serve.c", TEST_SOURCE)
    project.configure()
    project.build()

    assert "0 tests failed out of 1" in run(Path(CMAKE).with_name("ctest"), "--test-dir", project.binary)
    assert "Probe" not in (project.binary / "rally.gen/rally.gen.h").read_text()
    assert "glfw" not in run("readelf", "--dynamic", project.binary / "rally_test")


def test_a_game_takes_libraries_in_either_of_cmakes_forms(project):
    games = "".join(f"troupe_add_game({name} SCHEMAS schema SOURCES src)\n" for name in "ab")
    links = "target_link_libraries(a m)\ntarget_link_libraries(b PRIVATE m)\n"
    project.write("CMakeLists.txt", PREAMBLE + FIND + games + links)
    project.configure()


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("troupe_add_game(g SOURCES src)", "SCHEMAS must name at least one"),
        ("troupe_add_game(g SCHEMA schema)", "expected SCHEMAS, SOURCES or ASSETS before 'SCHEMA'"),
        ("troupe_add_game(g SCHEMAS schemas)", "SCHEMAS names 'schemas'"),
        ("troupe_add_game(g SCHEMAS schema ASSETS art)", "'art' is not one"),
        ("troupe_add_test(t SOURCES src)", "give a GAME, or SCHEMAS"),
        ("troupe_add_test(t GAME nope SOURCES src)", "GAME 'nope' was not made by"),
    ],
)
def test_a_wrong_call_is_explained_when_configuring(project, call, complaint):
    project.write("CMakeLists.txt", f"{PREAMBLE}{FIND}{call}\n")
    assert complaint in project.configure(succeeds=False)
