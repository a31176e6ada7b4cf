"""A file that will not do gives AssetFailed with the cause. One that loads can be posed and collided with."""

import copy
import os
import random
import struct
import subprocess

import pytest
from gltf_builder import Gltf, glb
from make_models import robot, stage


def load(folder, files):
    """Gives each file's outcome: "loaded", or the cause."""
    names = []
    for number, data in enumerate(files):
        names.append(f"{number}.glb")
        (folder / names[-1]).write_bytes(data)
    run = subprocess.run([os.environ["MODEL_LOADER"], folder, *names], capture_output=True, timeout=120, check=False)
    outcomes = run.stdout.decode().split("\0")[:-1]
    assert (run.returncode, len(outcomes)) == (0, len(names)), run.stderr.decode(errors="replace")
    assert all(outcomes)
    return outcomes


def edited(doc, path, value):
    doc = copy.deepcopy(doc)
    owner = doc
    for key in path[:-1]:
        owner = owner[key]
    if value is None:
        del owner[path[-1]]
    else:
        owner[path[-1]] = value
    return doc


def paths_in(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("asset", "version"), "1.0", "not glTF 2"),
        (("extensionsRequired",), ["KHR_texture_basisu"], 'the extension "KHR_texture_basisu"'),
        (("nodes", 2, "children"), [0], "cycle"),
        (("nodes", 3, "children"), [1], "nodes[3]: its child, nodes[1], has a parent already"),
        (("nodes", 3, "mesh"), 7, "nodes[3]: it names meshes[7], but the file has only 1"),
        (("accessors", 1, "count"), 5, "accessors[1] does not lie within its buffer view"),
        (("bufferViews", 0, "byteLength"), 10**6, "bufferViews[0] does not lie within a buffer"),
        (("buffers", 0, "byteLength"), 10**6, "buffers[0]: it is cut short"),
        (("buffers", 0, "uri"), "absent.bin", 'buffers[0]: "absent.bin"'),
        (("buffers", 0, "uri"), "data:application/octet-stream;base64,AA?A", "data URI is damaged"),
        (("images", 0, "bufferView"), 1, "images[0]: "),
        (("skins", 0, "joints"), [0], "its mesh names the joint 1, which its skin lacks"),
        (("skins", 0, "joints"), [0] * 257, "from 1 to 256"),
        (("animations", 0, "samplers", 0, "interpolation"), "CUBICSPLINE", "animations[0]: a sampler's 2 values"),
        (("accessors", 1), {"componentType": 5126, "type": "VEC3", "count": 2**31 - 1}, "too large"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, path, value, cause):
    model = robot()
    assert cause in load(tmp_path, [glb(edited(model.doc, path, value), model.binary)])[0]


def test_bad_numbers_in_a_buffer_are_refused(tmp_path):
    wild, infinite = Gltf(), Gltf()
    wild.mesh(indices=[0, 1, 9])
    infinite.mesh([(0, 0, float("nan"))] * 3, None)
    outcomes = load(tmp_path, [wild.glb(), infinite.glb()])
    assert "the index 9, but only 4 vertices" in outcomes[0]
    assert "not finite" in outcomes[1]


def test_a_file_cannot_name_one_outside_the_asset_root(tmp_path):
    model, root = robot(), tmp_path / "assets"
    root.mkdir()
    for folder in (tmp_path, root):
        (folder / "robot.bin").write_bytes(model.binary)
    uris = ["robot.bin", "../robot.bin", "%2e%2e/robot.bin", str(tmp_path / "robot.bin")]
    assert [outcome == "loaded" for outcome in load(root, map(model.text, uris))] == [True, False, False, False]


def test_a_cut_file_is_refused(tmp_path):
    whole = [robot().glb(), robot().text()]
    assert load(tmp_path, whole) == ["loaded"] * 2
    cuts = [data[:size] for data in whole for size in [*range(24), *range(24, len(data), 97)]]
    assert "loaded" not in load(tmp_path, cuts)


def test_a_very_deep_tree_of_nodes_loads(tmp_path):
    model = robot()
    node = 2
    for _ in range(30_000):
        node = model.node("", node)
    assert load(tmp_path, [model.glb()]) == ["loaded"]


@pytest.mark.parametrize("make", [robot, stage])
def test_no_mutation_crashes_or_hangs(tmp_path, make):
    model, dice = make(), random.Random(int(os.environ.get("MODEL_SEED", "5")))
    paths = list(paths_in(model.doc))
    values = [
        None,
        -1,
        0,
        1,
        2,
        3,
        4,
        5,
        6,
        255,
        5121,
        5125,
        0.5,
        2**31 - 1,
        2**32,
        3e38,
        1e300,
        "",
        "VEC4",
        [],
        [0],
        {},
    ]
    files = [glb(edited(model.doc, dice.choice(paths), dice.choice(values)), model.binary) for _ in range(400)]
    words = [struct.pack("<f", number) for number in (3e38, -3e38, 1e-44, 0)]
    for _ in range(200):
        data = bytearray(model.glb())
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(dice.choice([0, len(data) - len(model.binary)]), len(data), 4)
            data[at : at + 4] = dice.choice([dice.randbytes(4), *words])
        files.append(data)
    outcomes = load(tmp_path, files)
    assert 50 < outcomes.count("loaded") < len(outcomes) - 50
