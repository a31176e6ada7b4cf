"""Writing values back: the very text that each edit gives, and what is refused."""

import math
import stat
from pathlib import Path

import pytest
from editing import Project

GAME = """game: { name: demo, start_level: main }
tags: [enemy, boss]
classes:
  Ship:
    extends: Pawn
    tags: [enemy]
    fields:
      speed: float # knots
      motto: string
      mask: int
      target: ref<Ship>
      part: ref<Component>
      fuse: timer
    components:
      body: MeshComponent
      legs: CharacterComponent
  Scout:
    extends: Ship
  Quest: { extends: GameMode, fields: { goal: int }, options: { lives: int } }
"""
TURNED = [0, math.sin(math.pi / 8), 0, math.cos(math.pi / 8)]


def level(actors, more=""):
    return f"levels:\n  main:\n    mode: Quest\n{more}    actors:\n{actors}"


def one_ship(keys):
    return level(f"      - {{ type: Ship{keys and ', '}{keys} }}\n")


@pytest.fixture
def project(framework, tmp_path):
    return lambda *texts: Project(framework, tmp_path, *texts)


@pytest.mark.parametrize(
    ("whom", "values", "old", "new"),
    [
        ("Ship", {"speed": 0.1}, "speed: float #", "speed: { type: float, default: 0.1 } #"),
        ("Ship", {"body.visible": False}, "body: MeshComponent", "body: { type: MeshComponent, visible: false }"),
        ("Ship", {"tags": ["boss", "enemy"]}, "tags: [enemy]\n", "tags: [enemy, boss]\n"),
        ("Scout", {"speed": 2}, "extends: Ship\n", "extends: Ship\n    defaults: { speed: 2 }\n"),
        ("Quest", {"options.lives": 3}, "lives: int", "lives: { type: int, default: 3 }"),
    ],
)
def test_a_default_goes_where_its_class_has_it(whom, values, old, new, project):
    game = project(GAME, one_ship(""))
    assert game.do("set", whom, values).startswith("0.yaml:")
    assert game.text == GAME.replace(old, new)


@pytest.mark.parametrize(
    ("old", "values", "new"),
    [
        ("speed: '1.50'", {"speed": 0.30000001192092896}, "speed: '0.3'"),
        ("speed: 45 deg", {"speed": math.pi / 2}, "speed: 90 deg"),
        ("mask: 0x0F", {"mask": 171}, "mask: 0xAB"),
        ("motto: plain", {"motto": "a, b"}, 'motto: "a, b"'),
        ("motto: 'x'", {"motto": "it's é"}, "motto: 'it''s é'"),
        (
            "transform: { position: [1.0, 2, 3.00] }",
            {"transform.position": [1, 5, 3]},
            "transform: { position: [1.0, 5, 3.00] }",
        ),
        (
            "transform: { rotation: { yaw: 9° } }",
            {"transform.rotation": TURNED},
            "transform: { rotation: { yaw: 45° } }",
        ),
        (
            "transform: { rotation: { facing: [1, 0, 0] } }",
            {"transform.rotation": TURNED},
            "transform: { rotation: { facing: [-1, 0, -1] } }",
        ),
        ("", {"transform.rotation": TURNED}, "transform: { rotation: { yaw: 45 } }"),
        ("", {"legs.slope_limit": math.pi / 6}, "legs: { slope_limit: 30 deg }"),
        (
            "body: { material: { color: '#F80' } }",
            {"body.material.color": [1, 0, 1, 1]},
            "body: { material: { color: '#F0F' } }",
        ),
        (
            "body: { material: { color: '#f80' } }",
            {"body.material.color": [1, 0.5, 0, 1]},
            "body: { material: { color: [1, 0.5, 0] } }",
        ),
        ("", {"transform": {"position": [0, 0, 0], "scale": [2, 2, 2]}}, "transform: { scale: [2, 2, 2] }"),
        ("", {"tags": ["enemy", "boss"]}, "tags: [boss]"),
        ("", {"part": {"actor": 0, "component": "legs"}}, "as: ship, part: ship.legs"),
    ],
)
def test_a_placed_value_keeps_its_style(old, values, new, project):
    game = project(one_ship(old), GAME)
    game.do("set", 0, values)
    assert game.text == one_ship(new)


def test_a_block_scalar_stays_one(project):
    actor = "      - type: Ship\n        motto: {} # sung\n{}        speed: 1\n"
    game = project(level(actor.format("|", "           old\n")), GAME)
    game.do("set", 0, {"motto": "yo\n\n ho"})
    assert game.text == level(actor.format("|-", "           yo\n\n            ho\n"))
    game.do("set", 0, {"motto": ""})
    assert game.text == level(actor.format('""', ""))


def test_a_levels_mode_and_camera_can_be_set(project):
    game = project(one_ship(""), GAME)
    game.do("set", "mode", {"goal": 7, "options.lives": 1})
    game.do("set", "camera", {"fov": 45})
    mode = "{ type: Quest, goal: 7, options: { lives: 1 } }"
    assert game.text == one_ship("").replace("Quest", mode) + "    camera: { fov: 45 }\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("      - { type: Ship } # first\n", "      - { type: Ship } # first\n      - { type: Scout, speed: 2 }\n"),
        ("    - type: Ship", "    - type: Ship\n    - type: Scout\n      speed: 2"),
        ("      [{type: Ship}]\n", "      [{type: Ship}, {type: Scout, speed: 2}]\n"),
        (
            "      [\n        { type: Ship } # a\n      ]\n",
            "      [\n        { type: Ship }, # a\n        { type: Scout, speed: 2 }\n      ]\n",
        ),
    ],
)
def test_a_new_actor_is_written_like_the_last_and_deleting_it_leaves_no_trace(old, new, project):
    game = project(level(old), GAME)
    game.do("add", "Scout", {"speed": 2}, level="main")
    assert game.text == level(new)
    game.take_in()
    game.do("delete", 1)
    assert game.text == level(old)


SHARED = level(
    """      - &first { type: Ship, as: a, speed: 1, transform: { position: &spot [1, 2, 3] } }
      - { <<: *first, as: b, mask: 1, target: a }
      - { type: Ship, parent: b, transform: { position: *spot } }
"""
)


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("set", 2, {"transform.position": [0, 0, 0]}), "0.yaml:7: the value comes from the alias *spot"),
        (("set", 1, {"speed": 2}), "0.yaml:6: 'speed' comes from a merge key"),
        (("set", 0, {"speed": 2}), "0.yaml:5: an alias elsewhere shares &first"),
        (("set", 2, {"speed": 2, "transform.position.y": 0}), "alias"),
        (("delete", 0), "'a' cannot be deleted, since 'b' refers to it"),
        (("delete", 1), "since the Ship on line 7 refers to it"),
        (("set", "Pawn", {"tick_enabled": False}), "Pawn is built in"),
        (("set", "Ship", {"target": 0}), "a class cannot refer to an actor"),
        (("set", "Whale", {}), "no class 'Whale'"),
        (("add", "Quest"), "no level"),
        (("set", 3, {}), "has no actor 3"),
        (("set", -1, {}), "has no actor -1"),
        (("set", 2, {"tags": []}), "'enemy' is inherited"),
        (("set", 2, {"id": 1}), "cannot set 'id'"),
        (("set", 2, {"fuse": 1}), "cannot set 'fuse'"),
        (("set", 2, {"sped": 1}), "Ship has no 'sped'"),
        (("set", 2, {"speed": "NaN"}), "speed: a schema cannot give"),
        (("set", 2, {"speed": 1e39}), "speed: a schema cannot give"),
        (("set", 2, {"mask": 2**31}), "out of range"),
        (("set", 2, {"motto": "\0"}), "NUL"),
        (("set", 2, {"legs.slope_limit": 9}), "out of range"),
        (("set", 2, {"a b": 1}), "needs a 'path'"),
        (("turn",), "'op' is set, add"),
        (("undo",), "nothing to undo"),
    ],
)
def test_what_cannot_be_written_is_refused_with_its_cause(edit, said, project):
    assert said in project(SHARED, GAME).refuse(*edit)


def test_what_lies_beside_an_alias_can_be_set(project):
    game = project(SHARED, GAME)
    game.do("set", 1, {"mask": 2, "motto": "hi"})
    assert game.text == SHARED.replace("mask: 1, target: a", "mask: 2, target: a, motto: hi")


GRID = """    grid:
      cell: 0.1
      legend: { "#": Ship, ".": none, "é": Scout }
      rows: |
        ###
        #.é
"""


def test_a_grids_actor_changes_only_if_no_other_would(project):
    game = project(level("      []\n", GRID), GAME)
    assert "places 4 actors" in game.refuse("set", 0, {"speed": 1})
    game.do("set", 4, {"transform.position": [0.5, 1, 0.1]})
    moved = GRID.replace("Scout", "{ type: Scout, transform: { position: [0.3, 1, 0] } }")
    assert game.text == level("      []\n", moved)
    game.do("add", "Ship", {"target": 4}, level="main")
    game.do("delete", 1)
    named = moved.replace("0] } }", "0] }, as: scout }").replace("###", "#.#")
    assert game.text == level("      [{ type: Ship, target: scout }]\n", named)


def test_a_grid_whose_first_cell_becomes_a_space_says_where_its_rows_start(project):
    grid = GRID.replace('".": none, ', "").replace("#.", "# ")
    game = project(level("      []\n", grid), GAME)
    game.do("delete", 0)
    assert game.text == level("      []\n", grid.replace("|", "|2").replace("###", " ##"))


def test_odd_yaml_is_edited_too(project):
    actors = "      [type: Ship, {? type : Ship}]\n---\nlevels: { other: { mode: Quest } }\n"
    game = project(level(actors), GAME)
    game.do("set", 0, {"speed": 1})
    game.do("set", 1, {"speed": 2})
    game.do("add", "Ship", level="other")
    edited = "      [{type: Ship, speed: 1}, {? type : Ship, speed: 2}]\n---\n"
    assert game.text == level(edited) + "levels: { other: { mode: Quest, actors: [{type: Ship}] } }\n"


def test_a_file_that_has_changed_is_left_alone_until_the_game_has_taken_it_in(project):
    game = project(one_ship(""), GAME)
    game.do("set", 0, {"speed": 1})
    game.path.write_text("# by hand\n" + game.text)
    for edit in [("set", 0, {"speed": 2}), ("delete", 0), ("undo",)]:
        assert "0.yaml has changed" in game.refuse(*edit)
    game.do("set", "Ship", {"speed": 5})
    game.take_in()
    game.do("set", 0, {"speed": 2})
    game.path.write_text("levels: [")
    assert "has changed, and has a mistake: 0.yaml" in game.refuse("set", 0, {"speed": 3})


def test_each_edit_is_one_step_to_undo_and_redo(project):
    game = project(one_ship(""), GAME)
    for speed in (1, 2, 2):
        game.do("set", 0, {"speed": speed})
    for op, keys in [("undo", "speed: 2"), ("undo", "speed: 1"), ("undo", ""), ("redo", "speed: 1")]:
        game.do(op)
        assert game.text == one_ship(keys)
    game.do("set", 0, {"speed": 3})
    assert "nothing to redo" in game.refuse("redo")


def test_a_link_and_a_mode_stay_and_a_read_only_file_is_refused(project, tmp_path):
    game = project(one_ship(""), GAME)
    real = game.path.rename(tmp_path / "real é.yaml")
    game.path.symlink_to(real)
    real.chmod(0o640)
    game.do("set", 0, {"speed": 1})
    assert game.path.is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o640
    assert real.read_text() == one_ship("speed: 1") and len(list(tmp_path.iterdir())) == 3
    real.chmod(0o440)
    assert "read-only" in game.refuse("set", 0, {"speed": 2})


def test_each_kind_of_actor_that_the_arena_places_can_be_moved(project):
    files = sorted((Path(__file__).parents[2] / "examples/arena/schema").glob("*.yaml"))
    game = project(*(path.read_bytes() for path in files))
    for name, placed in game.checked().levels.items():
        for row in {actor.type.name: row for row, actor in enumerate(placed.actors)}.values():
            assert "position" in game.do("set", row, {"transform.position": [1, 2, 99]}, level=name)
