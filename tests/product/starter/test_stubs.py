"""troupe stubs"""

import re

import pytest
from terminal import ROOT, STRICT

FIRE = "bool ship_fire_impl(Ship *self, float power) { return true; }\n"


def test_each_kind_of_promise_is_printed(stubs):
    status, out, _ = stubs("")
    assert status == 0
    expected = ["ship_begin_play_impl", "ship_fire_impl", "ship_on_ship_sunk", "level_sea_load"]
    assert re.findall(r"(?m)^\w+ (\w+)\(", out) == expected
    assert stubs(out) == (0, "", "")


@pytest.mark.parametrize(
    "source",
    [
        f"/* {FIRE} */",
        f"// a comment that goes on \\\n{FIRE}",
        f'const char *text = "\\"; {FIRE.strip()}";',
        f"#if 0\n#ifdef A\n#else\n#endif\n{FIRE}#endif\n",
        f"#if 1\n#else\n{FIRE}#endif\n",
        f" # if (0) /* off */ && A\n{FIRE}#endif\n",
        f"#define LATER \\\n{FIRE}",
        "bool ship_fire_impl(Ship *self, float power);\nvoid f(void) { if (ship_fire_impl(0, 1)) {} }",
    ],
)
def test_what_only_looks_like_a_definition_is_not_one(stubs, source):
    assert "ship_fire_impl" in stubs(source)[1]


@pytest.mark.parametrize(
    "source",
    [
        "\ufeffbool\r\nship_fire_impl /* ( */ (\r\n  Ship *self, // \udce9\r\n  float power)\r\n{\r\n}",
        "__attribute__((hot)) bool (ship_fire_impl)(Ship *self, float power) { return 1; }",
        f"char a = '{{', b = '\"'; const char *c = \"/*\"; int d[] = {{1}};\n{FIRE}",
        f"#if 0\ndon't {{\n#else\n{FIRE}#endif\n",
        f"#ifdef A\nvoid f(int a) {{\n#else\nvoid f(void) {{\n#endif\n}}\n{FIRE}",
        f'#ifdef __cplusplus\nextern "C" {{\n#endif\n{FIRE}',
    ],
)
def test_a_definition_is_found_however_it_is_written(stubs, source):
    assert "ship_fire_impl" not in stubs(source)[1]


def test_a_missing_folder_is_named(stubs):
    status, out, errors = stubs("", "--sources", "nowhere")
    assert (status, out) == (1, "") and "cannot read nowhere" in errors


def test_an_override_keeps_what_its_parent_does(checkout):
    out = checkout.run(f"troupe stubs '{ROOT}/examples/rally/schema'")
    assert "return rally_mode_spawn_point_super(self, controller);" in out


@pytest.mark.parametrize("schema", ["tests/codegen/everything", "tests/world/kernel/schema"])
def test_the_stubs_alone_make_a_game_that_links_with_no_warning(installed, schema):
    (installed.folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(stubs C)\nfind_package(Troupe REQUIRED)\n"
        f'troupe_add_game(play SCHEMAS "{ROOT / schema}" SOURCES stubs.c ASSETS assets)\n'
        f'target_include_directories(play PRIVATE "{ROOT / schema}/..")\n'
    )
    for name in ("audio/theme.ogg", "textures/hull.png", "models/my boat.glb", "sans.ttf"):
        (installed.folder / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
        (installed.folder / "assets" / name).touch()
    installed.run(f"troupe generate '{ROOT / schema}' --out gen")
    (header,) = installed.folder.glob("gen/*.gen.h")
    (installed.folder / "stubs.c").write_text(f'#include "{header.name}"\n')
    installed.run(f"troupe stubs '{ROOT / schema}' --sources . >> stubs.c")
    assert "will never run" not in installed.run("cmake -B build; cmake --build build")
    assert STRICT in (installed.folder / "build/build.ninja").read_text()
