"""What the checker makes of values that are written correctly."""

import math
import re

import pytest
from conftest import GAME, ROOT, emit

from troupe_codegen import VERSION
from troupe_codegen.model.controls import DEVICES, KEYBOARD

HALF = math.sqrt(0.5)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("int", "010", 10),
        ("int", "-0x10", -16),
        ("float", "1e3", 1000),
        ("float", ".5", 0.5),
        *(("float", f"45{unit}", math.pi / 4) for unit in (" deg", "deg", "°", " degrees", " Deg")),
        ("double", "-1.8e2 deg", -math.pi),
        ("vec2", "[90 deg, 2]", (math.pi / 2, 2)),
        ("quat", "{ yaw: 90 deg }", (0, HALF, 0, HALF)),
        ("string", "no", "no"),
        ("string", "010", "010"),
        ("color", '"#f80"', (1, 0x88 / 255, 0, 1)),
        ("color", '"#00000033"', (0, 0, 0, 0.2)),
        ("color", "[0, 0.5, 1]", (0, 0.5, 1, 1)),
        ("quat", "[0, 0, 0, 2]", (0, 0, 0, 1)),
        ("quat", "{ yaw: 90 }", (0, HALF, 0, HALF)),
        ("quat", "{ yaw: 90, pitch: 90 }", (0.5, 0.5, -0.5, 0.5)),
        ("quat", "{ pitch: 90, roll: 90 }", (0.5, -0.5, 0.5, 0.5)),
        ("quat", "{ facing: [-3, 0, 0] }", (0, HALF, 0, HALF)),
        ("quat", "{ facing: [0, 1, 0] }", (HALF, 0, 0, HALF)),
        ("quat", "{ facing: [0, 0, 0] }", (0, 0, 0, 1)),
    ],
)
def test_a_scalar_is_read_by_the_type_expected(kind, text, expected, checked):
    schema, _ = checked(GAME, f"structs: {{ S: {{ fields: {{ a: {{ type: {kind}, default: {text} }} }} }} }}")
    [value] = schema.own.compounds["S"].defaults.values()
    assert value == pytest.approx(expected)


@pytest.mark.parametrize(
    ("parent", "name", "text", "expected"),
    [
        ("CharacterComponent", "slope_limit", "90 deg", math.pi / 2),
        ("CharacterComponent", "slope_limit", "1.5708", 1.5708),
        ("CameraComponent", "fov", "75°", 75),
    ],
)
def test_a_built_in_angle_is_kept_in_its_own_unit(parent, name, text, expected, checked):
    schema, _ = checked(GAME, f"classes: {{ A: {{ extends: {parent}, defaults: {{ {name}: {text} }} }} }}")
    cls = schema.own.classes["A"]
    assert cls.defaults[cls.fields[name]] == pytest.approx(expected)


def test_written_keys_win_over_merged_ones_and_earlier_merges_over_later(checked):
    text = "cues: { a: &a { gain: 1, duration: 1 }, b: &b { duration: 2, sweep: 2 }, c: { gain: 3, <<: [*a, *b] } }"
    cue = checked(GAME, text)[0].own.cues["c"]
    assert (cue.gain, cue.duration, cue.sweep) == (3, 1, 2)


def test_a_game_can_take_the_name_of_a_built_in_that_is_not_reserved(checked):
    schema, _ = checked(GAME, "classes: { Camera: { extends: Actor, fields: { next: ref<Camera>, engine: int } } }")
    camera = schema.own.classes["Camera"]
    assert camera.fields["next"].type.target is camera and not camera.fields["engine"].builtin


def test_responses_merge_channel_by_channel(checked, tmp_path, monkeypatch):
    from troupe_codegen.cli import loading

    framework = tmp_path / "framework"
    framework.mkdir()
    for path in (ROOT / "schema").iterdir():
        (framework / path.name).write_bytes(path.read_bytes())
    (framework / "probe.yaml").write_text("classes: { Probe: { extends: Actor, fields: { answers: responses } } }")
    monkeypatch.setattr(loading, "FRAMEWORK_SCHEMA", str(framework))
    classes = """
channels: [a, b]
classes:
  One: { extends: Probe, defaults: { answers: { default: block, a: block, b: overlap } } }
  Two: { extends: One, defaults: { answers: { a: ignore } } }
"""
    source = emit(checked(GAME, classes)[0])["demo.gen.c"]
    assert re.findall(r"\.overlap = (\w+), \.block = (\w+)", source) == [("0x4u", "0x3u"), ("0x4u", "0x1u")]


def test_key_names_ignore_case_and_underscores_in_either_spelling():
    assert {KEYBOARD.find(each) for each in ("LeftShift", "left_shift", "ShiftLeft", "SHIFT_LEFT")} == {"LEFT_SHIFT"}
    assert [KEYBOARD.find(each) for each in ("Numpad1", "Digit1", "Backquote")] == ["KP_1", "1", "GRAVE_ACCENT"]


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_the_controls_are_those_of_the_runtime(device):
    header = (ROOT / "runtime/include/troupe/keys.h").read_text()
    declared = set(re.findall(rf"^ +{device.c_prefix}(\w+)", header, re.MULTILINE)) - {"NONE"}
    assert sorted(device.controls) == sorted(declared)
    assert set(device.aliases.values()) <= declared


def test_the_version_is_that_of_the_runtime():
    header = (ROOT / "runtime/include/troupe/version.h").read_text()
    assert ".".join(re.findall(r"#define TR_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header)) == VERSION
