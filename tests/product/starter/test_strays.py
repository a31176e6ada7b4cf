"""A function that would never run is reported by the build."""

import pytest


@pytest.mark.parametrize(
    ("head", "severity", "fix"),
    [
        ("void ship_tick_impl(Ship *self, float dt)", "error", "add tick to the overrides of Ship"),
        ("void ship_tick_impl(void *self, float dt)", "error", "add tick to the overrides of Ship"),
        ("void ship_yard_tick_impl(ShipYard *self, float dt)", "error", "add tick to the overrides of ShipYard"),
        ("bool ship_fier_impl(Ship *self, float power)", "warning", "did you mean 'ship_fire_impl'?"),
        ("void ship_tik_impl(Ship *self, float dt)", "warning", "'ship_tick_impl', with tick in overrides?"),
        ("void shp_begin_play_impl(Ship *self)", "warning", "did you mean 'ship_begin_play_impl'?"),
        ("void ship_dock_impl(Ship *self)", "warning", "add dock to the methods of Ship"),
        ("void ship_on_storm(Ship *self, const Storm *event)", "warning", "add Storm to the listens of Ship"),
        ("void ship_on_sunk(Ship *self, const ShipSunk *event)", "warning", "did you mean 'ship_on_ship_sunk'?"),
        ("bool ship_fire(Ship *self, float power)", "error", "did you mean 'ship_fire_impl'?"),
        ("void ship_tick(Ship *self, float dt)", "warning", "'ship_tick_impl', with tick in overrides?"),
        ("void level_port_load(TrEngine *engine)", "warning", "add 'load: true' to port"),
    ],
)
def test_a_stray_is_reported_at_its_line_with_the_fix(stubs, head, severity, fix):
    status, _, errors = stubs(f"/* one\n two */\n{head} {{\n}}\n", "--strays")
    assert f"ship.c:3:6: {severity}:" in errors and fix in errors
    assert status == (severity == "error")


@pytest.mark.parametrize(
    "source",
    [
        "#ifdef CHEATS\nvoid ship_tick_impl(Ship *self, float dt) {}\n#endif\n",
        "static void ship_tick_impl(Ship *self, float dt) {}",
        "static void ship_on_storm(Ship *self, const Storm *event) {}",
    ],
)
def test_one_that_may_not_be_compiled_or_is_static_is_only_a_warning(stubs, source):
    status, _, errors = stubs(source, "--strays")
    assert status == 0 and "warning:" in errors


@pytest.mark.parametrize(
    "source",
    [
        "static void ship_steer_impl(Ship *self) {}",
        "void ship_steer_impl(Ship *self) {} void steer(Ship *ship) { ship_steer_impl(ship); }",
        "static void ship_tick_impl(Ship *self, float dt) {} void steer(Ship *ship) { ship_tick_impl(ship, 1); }",
        "void ship_hit(Ship *self, int damage) {} void ship_end_play(Ship *a, Ship *b) {}",
        "void ship_tick(Ship *self, float dt) {} void steer(Ship *ship) { ship_tick(ship, 1); }",
        "void hash_insert_impl(Table *table) {} void collide_impl(Ship *a, Ship *b) {}",
        "bool ship_on_ground(Ship *self) {} void log_on_storm(const Storm *event, void *user) {}",
        "void ship_probe_tick_impl(ShipProbe *self, float dt) {} void test_ship_tick_impl(TestShip *self) {}",
        "#if 0\nvoid ship_tick_impl(Ship *self, float dt) {}\n#endif\nvoid ship_tick_impl(Ship *self, float dt);",
    ],
)
def test_other_functions_are_left_alone(stubs, source):
    assert stubs(source, "--strays") == (0, "", "")


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_every_build_fails_until_it_is_fixed_and_then_none_checks_again(installed, generator):
    installed.run(f"troupe new .; cmake -B build -G '{generator}'")
    build = "cmake --build build --target $(sed -n 's/^  name: //p' schema/game.yaml)"
    installed.run(build)
    installed.run("echo 'void tree_begin_play_impl(Tree *self) { (void)self; }' >> src/game.c")
    line = (installed.folder / "src/game.c").read_text().count("\n")
    for _ in range(2):
        output = installed.run(build, succeeds=False)
        assert f"game.c:{line}:6: error:" in output and "Generating" not in output

    installed.run("sed -i 's/^  Tree:$/&\\n    overrides: [begin_play]/' schema/game.yaml")
    assert "Checking" in installed.run(build)
    assert not {"Checking", "Generating", "Building"} & set(installed.run(build).split())
