"""Validates files against their game's JSON Schema, read as an editor reads them."""

import functools
import json
import re

import pytest
import yaml
from command import EVERYTHING, HARBOUR, ROOT, troupe
from jsonschema import Draft7Validator

from troupe_codegen.cli.files import find_schemas
from troupe_codegen.cli.loading import load
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.editor import json_schema

GAME = "game: { name: demo, start_level: main }\nlevels: { main: { mode: GameMode } }\n"
GAMES = [
    *(EVERYTHING, HARBOUR, ROOT / "tests/world/kernel/schema", ROOT / "tests/world/lifecycle/game"),
    *sorted(ROOT.glob("examples/*/schema")),
    *sorted(ROOT.glob("tests/codegen/cases/accept/*.yaml")),
]
CORE_TYPES = [
    ("null|Null|NULL|~", lambda _: None),
    ("true|True|TRUE|false|False|FALSE", lambda text: text.lower() == "true"),
    ("[-+]?[0-9]+", int),
    ("0x[0-9a-fA-F]+|0o[0-7]+", lambda text: int(text, 0)),
    (r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?", float),
]


def as_json(node, merge):
    """A YAML 1.2 node as an editor sees it. Some apply `<<`, and some take it for a key."""
    if isinstance(node, yaml.ScalarNode):
        guesses = (read(node.value) for form, read in CORE_TYPES if not node.style and re.fullmatch(form, node.value))
        return next(guesses, node.value)
    if isinstance(node, yaml.SequenceNode):
        return [as_json(each, merge) for each in node.value]
    mapping = {key.value: as_json(value, merge) for key, value in node.value}
    merged = mapping.pop("<<", []) if merge else []
    for each in merged if isinstance(merged, list) else [merged]:
        mapping = each | mapping
    return mapping


@functools.cache
def validator_for(*paths):
    diagnostics = Diagnostics()
    schema = load([str(each) for each in paths], diagnostics)
    assert schema, diagnostics.render()
    return Draft7Validator(json.loads(json.dumps(json_schema(schema))))


def mistakes(validator, text):
    nodes = list(yaml.compose_all(text, yaml.BaseLoader))
    readings = [[as_json(node, merge) for node in nodes] for merge in (False, True)]
    documents = readings[0] + (readings[1] if readings[1] != readings[0] else [])
    return [f"{list(error.path)}: {error.message[:200]}" for each in documents for error in validator.iter_errors(each)]


def test_the_output_is_a_json_schema():
    result = troupe("schema", EVERYTHING)
    assert result.returncode == 0, result.stderr
    Draft7Validator.check_schema(json.loads(result.stdout))


@pytest.mark.parametrize("game", GAMES, ids=lambda path: str(path.relative_to(ROOT)))
def test_each_file_of_a_good_game_is_valid_alone(game):
    for path in find_schemas([str(game)]):
        with open(path, "rb") as file:
            assert mistakes(validator_for(game), file.read()) == [], path


@pytest.mark.parametrize(
    "text",
    [
        "tags: [1, true, null, 010, 0x1f, 1e3, no]\n"
        "classes: { A: { extends: Actor, tags: [true, null, 010, 0x1f, 1e3] } }",
        "actions: { 1: { keys: [1, Y, left_SHIFT, Shift_Left, KEYA, f_1], gamepad: [Cross, DpadUp] } }",
        "structs: { A: { fields: { a: { type: int, default: '5' }, b: { type: int, default: -0x10, doc: 5 } } } }",
        "structs: { A: { fields: { a: { type: bool, default: 'True' }, b: { type: string, default: ~ } } } }",
        "structs: { A: { fields: { a: { type: tag, default: ~ }, b: { type: cue, default: '' } } } }",
        "structs: { A: { fields: { a: ' list< ref <Actor> >', b: { type: list<list<int>>, default: [[1]] } } } }",
        "structs: { A: { fields: { a: &a { type: int, count: 1 }, b: { <<: *a, type: float, default: [1] } } } }",
        "unions: { A: { doc: { was: int, doc: { type: int } }, was: { doc: text, was: [old] } } }",
        "classes: { A: &a { extends: Actor, components: { a: &b { type: MeshComponent }, b: { <<: *b, layer: 1 } } },"
        " B: { <<: [*a] } }",
        "enums: { Side: [port] }\nclasses: { A: { extends: MeshComponent, fields: { s: { type: Side, default: port } },"
        " defaults: { material: { side: both } } } }",
        "structs: { A: { fields: { a: { type: float, default: 45 deg }, b: { type: vec2, default: [1°, 2deg] } } } }",
        "assets: { a: &a { font: a.ttf }, b: { <<: *a } }",
    ],
)
def test_what_check_accepts_is_valid(tmp_path, text):
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "more.yaml").write_text(text)
    assert mistakes(validator_for(tmp_path), text) == []


def in_level(actor):
    return f"levels: {{ port: {{ mode: GameMode, actors: [{{ {actor} }}] }} }}"


@pytest.mark.parametrize(
    ("good", "right", "wrong"),
    [
        ("classes: {}", "classes", "clases"),
        ("game: { start_level: port }", "port", "prot"),
        ("actions: { fire: { keys: [Space] } }", "Space", "Spcae"),
        ("levels: { port: { mode: GameMode } }", "GameMode", "Ship"),
        ("levels: { port: { mode: GameMode } }", "mode: GameMode", ""),
        ("classes: { New: { extends: Scout } }", "Scout", "Scuot"),
        ("classes: { New: { extends: Ship, overrides: [tick] } }", "tick", "tock"),
        ("classes: { New: { extends: Ship, listens: [MatchPhase] } }", "MatchPhase", "Ship"),
        ("classes: { New: { extends: Ship, tags: [enemy] } }", "Ship", "Motor"),
        ("classes: { New: { extends: Ship, fields: { a: list<ref<Ship>> } } }", "<Ship", "<Shop"),
        ("classes: { New: { extends: Ship, fields: { a: { type: uint8, default: 255 } } } }", "255", "256"),
        ("classes: { New: { extends: Ship, fields: { a: int }, defaults: { a: 1, speed: 3 } } }", "3", "fast"),
        ("classes: { New: { extends: Ship, components: { a: { type: Motor, power: 3 } } } }", "power", "powr"),
        ("classes: { New: { extends: Ship, components: { a: Motor } } }", "Motor", "Ship"),
        ("classes: { Scout: { extends: Ship, defaults: { speed: 3 } } }", "speed", "sped"),
        ("classes: { New: { extends: CharacterComponent, defaults: { slope_limit: 45 deg } } }", " deg", ""),
        ("classes: { New: { extends: CharacterComponent, defaults: { skin: 1 } } }", "1", "1 deg"),
        ("classes: { New: { extends: MeshComponent, defaults: { material: { opacity: 0.5 } } } }", "0.5", "50"),
        (in_level("type: Scout, range: 3"), "Scout", "Ship"),
        (in_level("type: Scout"), "Scout", "Motor"),
        (in_level("type: Scout, tick_enabled: false"), "tick_enabled", "alive"),
        (in_level("type: Scout, tags: [enemy]"), "enemy", "enmy"),
        (in_level("type: Scout, motor: { power: 1 }"), "1", "high"),
        (in_level("type: Scout, escort: Ship"), "Ship", "Pawn"),
        (in_level("type: Scout, effect: { kind: burn, seconds: 1 }"), "seconds", "amount"),
        (in_level("type: Scout, transform: { scale: [1, 2, 3] }"), ", 3", ""),
    ],
)
def test_a_mistake_is_refused(good, right, wrong):
    assert mistakes(validator_for(HARBOUR), good) == []
    assert mistakes(validator_for(HARBOUR), good.replace(right, wrong))


def test_docs_become_descriptions():
    assert '"description": "Knots. (float)"' in json.dumps(validator_for(HARBOUR).schema)


def test_the_file_is_rewritten_only_when_it_would_change(tmp_path):
    game, out = tmp_path / "game.yaml", tmp_path / "new folder" / "game.json"

    def write(text):
        game.write_text(text)
        return troupe("schema", game, "--out", out).returncode, out.stat().st_ino

    status, first = write(GAME)
    assert status == 0
    assert write(GAME + "# a comment") == (0, first)
    assert write(GAME + "mistake: 1") == (1, first)
    assert write(GAME + "tags: [brand_new]")[0] == 0
    assert "brand_new" in out.read_text()
