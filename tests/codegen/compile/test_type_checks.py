"""Passing the wrong class is an error, even with no warning turned on; passing the right one gives no warning.

All the wrong statements go through each compiler in one file, a line each, and so do all the right ones.
"""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from toolchain import STRICT, compile_c, generate

# A statement, with what makes it wrong and what makes it right.
CASES = [
    ("tr_actor_destroy(%s)", "health", "frigate"),
    ("tr_actor_destroy(%s)", "captain", "actor"),
    ("tr_actor_destroy(%s)", "world", "NULL"),
    ("tr_actor_destroy(%s)", "&ship", "ship"),
    ("tr_actor_destroy(%s)", "*ship", "&*ship"),
    ("tr_actor_destroy(%s)", "ship_ref", "tr_get(Ship, world, ship_ref)"),
    ("tr_actor_destroy(%s)", "7", "rock"),
    ("tr_actor_destroy(%s)", "const_ship", "captain->pawn"),
    ("tr_actors(%s, ship, ship, ship, rock, rock, const_ship, NULL).count", "actor, actor", "actor"),
    ("tr_actor_spawn(%s)", "mode", "tr_world_create(world, Ship)"),
    ("tr_actor_add_tag(%s, TAG_ENEMY)", "const_ship", "ship"),
    ("tr_actor_has_tag(%s, TAG_ENEMY)", "health", "const_ship"),
    ("tr_actor_component(%s, Health)", "captain", "const_ship"),
    ("tr_actor_component(ship, %s)", "Rock", "TrMeshComponent"),
    ("tr_count(tr_actor_components_of(ship, %s))", "Rock", "TrComponent"),
    ("tr_actor_attach(%s)", "health, ship", "ship, health"),
    ("tr_actor_attach(ship, %s)", "rock", "tr_component_create(ship, Health)"),
    ("tr_actor_detach(ship, %s)", "rock", "&ship->health"),
    ("tr_component_create(ship, %s)", "Rock", "Health"),
    ("tr_component_world_transform(%s)", "ship", "&const_ship->health"),
    ("tr_world_spawn(world, %s)", "Health", "Ship"),
    ("tr_world_spawn(world, %s, .transform.position = tr_vec3(0, 1, 0), .tags = tr_tags(TAG_ENEMY))", "Pirate", "Rock"),
    ("tr_world_spawn(world, Ship, .%s.scale.x = 2)", "offset", "transform"),
    ("tr_world_create(world, %s)", "Battle", "TrActor"),
    ("tr_world_find(world, %s)", "Captain", "Frigate"),
    ("tr_count(tr_world_of_type(world, %s))", "Health", "TrPawn"),
    ("TR_EACH(%s, each, tr_world_actors(world)) { (void)each; }", "Health", "Ship"),
    ("TR_EACH(%s, each, tr_world_by_tag(world, TAG_ENEMY)) { (void)each; }", "Captain", "Frigate"),
    ("TR_EACH(%s, each, tr_actor_components_of(ship, Health)) { (void)each; }", "Ship", "Health"),
    ("TR_EACH(%s, each, tr_world_controllers(world)) { (void)each; }", "Ship", "Pirate"),
    ("TR_EACH(%s, each, tr_game_state_player_states(mode->state)) { (void)each; }", "Captain", "TrPlayerState"),
    ("tr_as(%s, ship)", "Frigate", "TrActor"),
    ("tr_as(%s, const_ship)", "TrComponent", "TrPawn"),
    ("tr_as(TrPawn, %s)", "rock", "frigate"),
    ("tr_cast(Ship, %s)", "health", "actor"),
    ("tr_cast(Ship, %s)", "world", "NULL"),
    ("tr_cast(%s, captain)", "Ship", "Pirate"),
    ("tr_class_of(%s)", "world", "const_ship"),
    ("tr_ref(Ship, %s)", "rock", "frigate"),
    ("tr_ref(Ship, %s)", "actor", "NULL"),
    ("tr_get(%s, world, ship_ref)", "Frigate", "TrPawn"),
    ("tr_get(Ship, world, %s)", "ship", "tr_ref(Frigate, frigate)"),
    ("(ship_ref = %s)", "tr_ref(Rock, rock)", "tr_ref(Ship, ship)"),
    ("tr_controller_possess(captain, %s)", "rock", "frigate"),
    ("tr_controller_possess(%s, ship)", "ship", "tr_game_mode_add_bot(mode, Pirate)"),
    ("tr_controller_unpossess(%s)", "ship", "ship->controller"),
    ("tr_game_mode_add_player(%s)", "world", "mode"),
    ('tr_game_mode_add_bot(mode, %s, .name = "Bot", .index = 0)', "Captain", "Pirate"),
    ("tr_game_mode_restart(mode, %s)", "ship", "tr_game_mode_add_player(mode, .no_pawn = true)"),
    ("tr_game_mode_remove_controller(mode, %s)", "captain->player_state", "captain"),
    ("tr_game_mode_set_phase(%s, TR_PHASE_OVER)", "mode->state", "tr_world_mode(world)"),
    ("tr_game_mode_spawn_point(mode, %s)", "ship", "captain"),
    ("tr_camera_follow(tr_world_camera(world), %s)", "health", "const_ship"),
    ("ship_sail(%s, (vec3s){{1, 2, 3}})", "rock", "frigate"),
    ("ship_ram(ship, %s)", "rock", "frigate"),
    ("ship_ram(ship, %s)", "actor", "NULL"),
    ("ship_ram_after(%s, 1, ship)", "rock", "frigate"),
    ("ship_ram_every(ship, 1, %s)", "rock", "frigate"),
    ("ship_tick_super(%s, 0)", "rock", "ship"),
    ("frigate_broadside(%s)", "ship", "frigate"),
    ('tr_fail(%s, "%%d", 1)', "&ship->cargo", "const_ship"),
    ('tr_fail(%s, "no")', '"text"', "world"),
    ("tr_emit(world, %s)", "Cargo", "Docked"),
    ("tr_emit(world, Sunk, .%s = 5, .at = tr_vec3(1, 2, 3), .ship = ship)", "reward", "bounty"),
    ("tr_engine_subscribe(tr_world_engine(world), %s, on_sunk, NULL)", "Docked", "Sunk"),
    ('level_sea_open(world, .%s = 0, .title = "x")', "lives", "round"),
    ("tr_list_push(&ship->crates, %s)", "ship->route", "ship->cargo"),
    ("tr_list_push(&ship->escorts, %s)", "tr_ref(Rock, rock)", "tr_ref(Ship, frigate)"),
    ("tr_list_push(&ship->names, %s)", "ship->cargo", '"text"'),
    ("tr_list_push(&ship->escorts, %s)", "ship", "ship_ref"),
    ("tr_list_push(&ship->route.stops, %s)", "1.0f", "(vec3s){{1, 2, 3}}"),
    ("tr_list_copy(&ship->crates, %s)", "&frigate->names", "&const_ship->crates"),
    ("tr_copy(Cargo, &ship->cargo, %s)", "&ship->route", "&const_ship->cargo"),
    ("tr_copy(Cargo, %s, &ship->cargo)", "&ship->route", "&frigate->cargo"),
]

PRELUDE = """
#include "checks.gen.h"
extern TrWorld *world;
extern TrActor *actor;
extern Rock *rock;
extern Ship *ship;
extern const Ship *const_ship;
extern ShipRef ship_ref;
extern Frigate *frigate;
extern Health *health;
extern Captain *captain;
extern Battle *mode;
void on_sunk(const Sunk *event, void *user);
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return generate([Path(__file__).with_name("schema.yaml")], tmp_path_factory.mktemp("game")).parent


@pytest.fixture(scope="module", params=["gcc", "clang"])
def compiler(request):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


def source_of(statements):
    lines = [
        f"void case_{number}(void) {{ {'' if statement.startswith('TR_EACH') else '(void)'}{statement}; }}"
        for number, statement in enumerate(statements, 1)
    ]
    return "\n".join([PRELUDE, '#line 1 "cases"', *lines, ""])


def test_each_wrong_statement_is_an_error(compiler, folder):
    statements = [template % wrong for template, wrong, _ in CASES]
    each_at_its_line = {"gcc": "-ftrack-macro-expansion=0", "clang": "-ferror-limit=0"}[compiler]
    result = compile_c(compiler, source_of(statements), folder, ["-w", "-fsyntax-only", each_at_its_line])
    refused = {int(line) for line in re.findall(r"^cases:(\d+):\d+: error:", result.stderr, re.MULTILINE)}
    assert [statement for line, statement in enumerate(statements, 1) if line not in refused] == []


@pytest.mark.parametrize("optimisation", ["-O0", "-O2"])
def test_each_right_statement_compiles_without_a_warning(compiler, folder, optimisation):
    source = source_of(template % right for template, _, right in CASES)
    result = compile_c(compiler, source, folder, [*STRICT, optimisation, "-c", "-o", folder / "cases.o"])
    assert result.returncode == 0, result.stderr


def test_a_call_made_for_its_effect_needs_no_cast_to_void(compiler, folder):
    body = """
    void play(void) {
        tr_world_spawn(world, Ship);
        tr_world_spawn_class(world, tr_class(Ship));
        tr_world_create(world, Ship);
        tr_component_create(ship, Health);
        tr_game_mode_add_player(mode, .index = tr_world_random_int(world, 0, 1));
        tr_game_mode_add_bot(mode, Pirate);
        tr_game_mode_restart(mode, captain);
        tr_actor_destroy(tr_world_spawn(world, Rock, .tags = tr_tags(TAG_ENEMY)));
        ship_ram_after(ship, 1, tr_world_spawn(world, Frigate));
        tr_list_pop(&ship->names);
    }
    """
    result = compile_c(compiler, f"{PRELUDE}{body}\n", folder, [*STRICT, "-O3", "-c", "-o", folder / "effects.o"])
    assert result.returncode == 0, result.stderr


def test_an_optimiser_knows_that_a_parents_pointer_reaches_the_same_fields(compiler, folder):
    source = Path(__file__).with_name("upcasts.c").read_text()
    result = compile_c(compiler, source, folder, [*STRICT, "-O3", "-fstrict-aliasing", "-o", folder / "upcasts"])
    assert result.returncode == 0, result.stderr
    assert subprocess.run([folder / "upcasts"], check=False).returncode == 0


def test_the_error_names_the_class_that_was_wanted(compiler, folder):
    result = compile_c(compiler, source_of(["tr_actor_destroy(health)"]), folder, ["-fsyntax-only"])
    assert "no member named 'tr_is_TrActor'" in result.stderr


def test_the_header_brings_in_no_platform_gl_or_window_header(compiler, folder):
    result = compile_c(compiler, PRELUDE, folder, ["-M"])
    assert "troupe.h" in result.stdout
    assert not re.findall(r"/(?:GL|EGL|GLFW|glad|X11|AL)/\S+|\b(?:windows|unistd|pthread)\.h", result.stdout)
