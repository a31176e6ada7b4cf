import json
import os

import pytest


@pytest.fixture(scope="module")
def gallery(sampler):
    return sampler.dump("--level", "gallery")


@pytest.fixture(scope="module")
def sample(gallery):
    return gallery["actors"][0]


@pytest.mark.parametrize(
    ("field", "value"),
    {
        "id": 1,
        "type": "Sample",
        "tags": ["red", "round"],
        "transform": {"position": [1, 2, 3], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]},
        "tick_enabled": True,
        "tiny": -128,
        "medium": 65535,
        "lowest": -(2**63),
        "highest": str(2**64 - 1),
        "texts": ["", '"a"\\\n\x01 é🎭', "é\ufffd-\ufffd\ufffd"],
        "flat": [1, 0.1],
        "tint": [1, 0, 0, 1],
        "team": "away",
        "stray": 7,
        "mark": "red",
        "unmarked": None,
        "layer": "wall",
        "sound": "beep",
        "next": "stage",
        "makes": "Sample",
        "makes_nothing": None,
        "effects": [{"kind": "none"}, {"kind": "burn", "seconds": 2}, {"kind": "label", "text": "hot"}],
        "grid": [1, 2, 3],
        "ally": 2,
        "lost": None,
        "badges": [{"actor": 1, "component": "kept"}, None, {"actor": 1, "attached": 0}],
        "alarm": 2.5,
        "silent": None,
        "dropped": None,
    }.items(),
)
def test_each_kind_of_field_is_under_its_schema_name(sample, field, value):
    assert sample[field] == value


def test_reals_take_their_shortest_exact_form(sampler):
    sample = sampler.dump("--level", "gallery", parse_float=str)["actors"][0]
    assert " ".join(sample["floats"]) == "0.1 100.0 -0.0 1e-07 0.33333334 3.4028235e+38 1e-45 NaN Infinity -Infinity"
    assert sample["doubles"] == [repr(value) for value in [0.1, 0.1 + 0.2, 1e300, 5e-324]]


def test_private_and_transient_fields_and_dead_actors_are_left_out(gallery, sample):
    assert not {"scratch", "world", "engine", "stage", "flags", "handle", "class"} & sample.keys()
    assert [actor["id"] for actor in gallery["actors"]] == [1, 2]


def test_components_appear_by_name_or_as_attached(sample):
    assert (sample["kept"]["type"], sample["kept"]["number"], sample["kept"]["actor"]) == ("Badge", 1, 1)
    assert [(part["type"], part["number"]) for part in sample["attached"]] == [("Badge", 3)]


def test_a_built_in_name_yields_to_the_games(gallery):
    namesake = gallery["actors"][1]
    assert (namesake["attached"], namesake["stage"], namesake["tr_attached"]) == (5, "mine", [])
    assert gallery["mode"]["state"] == "mine"


def test_the_match_and_the_instance_appear(sampler):
    dump = sampler.dump()
    assert [(p["index"], p["name"], p["score"]) for p in dump["players"]] == [
        (0, "Bot", 0),
        (3, "Ada", 0),
        (7, "Bo", 0),
    ]
    assert [(c["player_state"]["player"], c["pawn"]) for c in dump["controllers"]] == [(3, 1), (0, None), (7, 2)]
    assert dump["actors"][0]["controller"] == {"controller": 3}
    mode = dump["mode"]
    assert (mode["options"], mode["leader"], mode["state"]) == ({"rounds": 3}, {"player": 7}, "state")
    assert dump["phase"] == dump["state"]["phase"] == "waiting"
    assert (dump["instance"]["type"], dump["instance"]["best"]) == ("Keeper", 9)
    assert dump["camera"]["position"] == [0, 0, 10]


def test_a_file_gets_what_standard_output_does(sampler, tmp_path):
    path = tmp_path / "a=b %s.json"
    path.write_text("x" * 100_000)
    assert sampler.run("--headless", "--frames=2", f"--dump={path}").returncode == 0
    assert json.loads(path.read_text()) == sampler.dump(frames=2)


@pytest.mark.parametrize(("name", "cause"), [("no/folder.json", "No such file"), ("/dev/full", "No space left")])
def test_a_write_error_is_an_error(sampler, tmp_path, name, cause):
    if os.path.isabs(name) and not os.path.exists(name):
        pytest.skip(f"this system has no {name}")
    result = sampler.run("--headless", "--frames=0", "--dump", tmp_path / name)
    assert result.returncode == 1
    assert f"{name}: {cause}" in result.stderr
