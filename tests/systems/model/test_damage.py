"""A file that will not do gives AssetFailed with the cause. One that loads can be posed and collided with."""

import copy
import os
import random
import struct
import subprocess

import packing
import pytest
from gltf_builder import SQUARE, SQUARE_INDICES, SQUARE_UVS, Gltf, glb, png
from make_models import KINDS, PIXELS, face, forest, glossy, robot, stage, with_draco, with_meshopt


def load(folder, files):
    """Gives each file's outcome: "loaded", "without" and what is omitted, or the cause."""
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
        (("animations", 0, "samplers", 0, "interpolation"), "EASE", "is not LINEAR, STEP or CUBICSPLINE"),
        (
            ("animations", 1, "channels", 0, "sampler"),
            1,
            "animations[1]: it names samplers[1]",
        ),
        (("nodes", 1, "translation"), [0, 1], 'nodes[1]: "translation" needs 3 finite numbers'),
        (("accessors", 1, "count"), -4, 'accessors[1]: "count" is not a whole number'),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, path, value, cause):
    model = robot()
    assert cause in load(tmp_path, [glb(edited(model.doc, path, value), model.binary)])[0]


@pytest.mark.parametrize(
    ("make", "path", "value", "cause"),
    [
        (face, ("accessors", 2, "count"), 3, "without a morph target (meshes[0]: a morph target's"),
        (face, ("accessors", 5, "count"), 3, "does to morph weights (animations[0]: a sampler's 3 values"),
        (forest, ("accessors", 0, "count"), 2, "nodes[0]: the attributes of its instances"),
        (with_draco, ("bufferViews", 0, "byteLength"), 40, "meshes[0]: its Draco data is damaged"),
        (with_meshopt, ("bufferViews", 0, "extensions", "EXT_meshopt_compression", "byteLength"), 99, "meshopt data"),
    ],
)
def test_a_fault_in_any_kind_of_data_is_named(tmp_path, make, path, value, cause):
    model = make()
    assert cause in load(tmp_path, [glb(edited(model.doc, path, value), model.binary)])[0]


def test_draco_data_is_held_to_the_limits_before_it_is_decoded(tmp_path):
    data = packing.draco(SQUARE_INDICES, (0, "f", SQUARE))
    huge = data[:11] + packing.varint(2**30) + data[12:]
    assert "the limit is 4194304 triangles" in load(tmp_path, [with_draco(huge).glb()])[0]


def test_slips_that_harm_nothing_are_passed_over(tmp_path):
    model, other = robot(), face()
    slips = [
        (("nodes", 0, "name"), 7),
        (("nodes", 0, "extensions"), []),
        (("nodes", 0, "camera"), 3),
        (("scenes", 0, "nodes"), [0, 1, 2, 3]),
        (("nodes", 2, "children"), [3]),
        (("skins", 0, "skeleton"), -5),
        (("materials", 0, "emissiveFactor"), [0, 0, 0, 1]),
        (("accessors",), [*model.doc["accessors"], {"bufferView": 0, "count": 10**6}]),
        (("images", 0), {**model.doc["images"][0], "uri": None}),
    ]
    files = [glb(edited(model.doc, path, value), model.binary) for path, value in slips]
    files += [glb(edited(other.doc, ("meshes", 0, "weights"), [1]), other.binary)]
    files += [glb(edited(other.doc, ("meshes", 0, "extras", "targetNames"), ["push"]), other.binary)]
    files += [b"\xef\xbb\xbf" + model.text() + bytes(3)]
    assert load(tmp_path, files) == ["loaded"] * len(files)


def test_every_kind_of_file_loads_whole(tmp_path):
    assert load(tmp_path, [make().glb() for make in KINDS]) == ["loaded"] * len(KINDS)


def test_what_is_not_drawn_is_named_once(tmp_path):
    model = robot()
    lost = {"index": model.texture(uri="absent.png")}
    for _ in range(2):
        layers = {"KHR_materials_clearcoat": {"clearcoatFactor": 1}, "KHR_materials_ior": {"ior": 1.5}, "ACME_fur": {}}
        model.material(extensions=layers, occlusionTexture=lost)
    model.doc["extensionsUsed"] = [*layers, "KHR_animation_pointer", "KHR_xmp_json_ld"]
    model.doc["extensions"] = {"KHR_lights_punctual": {"lights": [{"type": "point"}]}}
    model.morph(0, targets=[{"TEXCOORD_0": [(1, 1)] * 4}])
    (outcome,) = load(tmp_path, [model.glb()])
    named = outcome.removeprefix("without ").split("; ")
    assert named[0].startswith('an occlusion texture (images[1]: "absent.png"')
    assert named[1:] == [
        "what morph targets do to TEXCOORD_0",
        "ACME_fur",
        "KHR_animation_pointer",
        "KHR_materials_clearcoat",
        "its lights (KHR_lights_punctual)",
    ]


def test_bad_numbers_in_a_morph_s_shading_cost_only_that(tmp_path):
    def morphed(**deltas):
        model = Gltf()
        model.node("head", mesh=model.morph(model.mesh(NORMAL=[(0, 0, 1)] * 4), targets=[deltas]))
        return model.glb()

    bad = [(0, 0, float("nan"))] * 4
    shading, shape = load(tmp_path, [morphed(POSITION=SQUARE, NORMAL=bad), morphed(POSITION=bad, NORMAL=SQUARE)])
    assert shading.startswith("without what a morph target does to its shading (meshes[0]: accessors[")
    assert shape.startswith("without a morph target (meshes[0]: accessors[")


def test_bad_numbers_in_a_further_set_of_coordinates_cost_only_its_layout(tmp_path):
    def mapped(first, second):
        model = Gltf()
        texture = model.texture(PIXELS)
        material = model.material(texture=texture, occlusionTexture={"index": texture, "texCoord": 1})
        model.node("wall", mesh=model.mesh(material=material, TEXCOORD_0=first, TEXCOORD_1=second))
        return model.glb()

    bad = [(0, float("nan"))] * 4
    further, first = load(tmp_path, [mapped(SQUARE_UVS, bad), mapped(bad, SQUARE_UVS)])
    assert further.startswith("without the layout of a texture (meshes[0]: accessors[")
    assert first.startswith("meshes[0]: accessors[")


def test_specular_glossiness_leaves_room_for_the_textures_that_a_model_needs(tmp_path):
    model = Gltf()
    view = model.view(png(PIXELS).ljust(2**22, b"\0"))

    def texture():
        return {"index": model.add("textures", {"source": model.add("images", {"bufferView": view})})}

    for _ in range(2**29 // 2**22):
        model.material(extensions={"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": texture()}})
    model.material(normalTexture=texture())
    assert load(tmp_path, [model.glb()])[0].startswith("without KHR_materials_pbrSpecularGlossiness (images[127]")


def test_specular_glossiness_that_is_too_large_to_convert_loses_only_its_detail(tmp_path):
    model, grey = glossy(), (128, 128, 128, 255)
    keys = {
        "diffuseTexture": {"index": model.texture([[grey] * 8192])},
        "specularGlossinessTexture": {"index": model.texture([[grey]] * 8192)},
    }
    model.material(extensions={"KHR_materials_pbrSpecularGlossiness": keys})
    (outcome,) = load(tmp_path, [model.glb()])
    assert outcome == "without the detail of specular-glossiness past the limit of 134217728 converted pixels"


def test_damaged_lines_and_further_joints_are_left_out(tmp_path):
    wild, huge, skinned = robot(), robot(), Gltf()
    wild.node("wire", mesh=wild.mesh(indices=[0, 9], mode=1))
    cloud = huge.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 2**21 + 1})
    huge.node("cloud", mesh=huge.mesh(cloud, None, mode=0))
    half = [(0.5, 0, 0, 0)] * 4
    mesh = skinned.mesh(JOINTS_0=[(0, 0, 0, 0)] * 4, WEIGHTS_0=half, JOINTS_1=[(7, 0, 0, 0)] * 4, WEIGHTS_1=half)
    skinned.node("body", mesh=mesh, skin=skinned.add("skins", {"joints": [skinned.node("bone")]}))
    outcomes = load(tmp_path, [wild.glb(), huge.glb(), skinned.glb()])
    assert outcomes[0].startswith("without lines or points (meshes[1]: it has the index 9")
    assert outcomes[1].startswith("without lines or points (meshes[1]: the model is too large")
    assert outcomes[2].startswith("without a vertex's further joints (meshes[0]: a vertex names the joint 7")


def test_a_whole_number_may_be_written_in_any_way(tmp_path):
    text = robot().text()
    assert b"5126" in text
    files = [text.replace(b": 5126", b": " + way) for way in (b"5.126e3", b"5126.0", b"51260E-1")]
    assert text not in files
    assert load(tmp_path, files) == ["loaded"] * 3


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
    whole = [robot().glb(), robot().text(), *(make().glb() for make in KINDS)]
    assert load(tmp_path, whole) == ["loaded"] * len(whole)
    cuts = [data[:size] for data in whole for size in [*range(24), *range(24, len(data), 197)]]
    assert not [outcome for outcome in load(tmp_path, cuts) if outcome.startswith(("loaded", "without"))]


def test_a_very_deep_tree_of_nodes_loads(tmp_path):
    model = robot()
    node = 2
    for _ in range(30_000):
        node = model.node("", node)
    assert load(tmp_path, [model.glb()]) == ["loaded"]


@pytest.mark.parametrize("make", [robot, stage, *KINDS])
def test_no_mutation_crashes_or_hangs(tmp_path, make):
    model, dice = make(), random.Random(int(os.environ.get("MODEL_SEED", "5")))
    rounds = int(os.environ.get("MODEL_ROUNDS", "40" if make in KINDS else "200"))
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
    files = [glb(edited(model.doc, dice.choice(paths), dice.choice(values)), model.binary) for _ in range(2 * rounds)]
    words = [struct.pack("<f", number) for number in (3e38, -3e38, 1e-44, 0)]
    for _ in range(rounds):
        data = bytearray(model.glb())
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(dice.choice([0, len(data) - len(model.binary)]), len(data), 4)
            data[at : at + 4] = dice.choice([dice.randbytes(4), *words])
        files.append(data)
    outcomes = load(tmp_path, files)
    loaded = sum(outcome.startswith(("loaded", "without")) for outcome in outcomes)
    assert rounds / 6 < loaded < len(outcomes) - rounds / 4
