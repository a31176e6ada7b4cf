"""The arena's committed assets are what its script makes, and are fit for the game."""

import json
import struct
import subprocess
import sys
import wave
import zlib
from array import array
from pathlib import Path

import pytest

ARENA = Path(__file__).resolve().parents[3] / "examples" / "arena"
ASSETS = ARENA / "assets"
STALE = "run examples/arena/tools/make_assets.py examples/arena/assets"


def files_in(folder, pattern="*.*"):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob(pattern))


def read_glb(path):
    """The document, and the numbers of each accessor."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    document, buffer = json.loads(data[20 : 20 + length]), data[28 + length :]
    numbers = []
    for accessor in document["accessors"]:
        view = document["bufferViews"][accessor["bufferView"]]
        code = {5121: "B", 5123: "H", 5126: "f"}[accessor["componentType"]]
        numbers.append(array(code, buffer[view["byteOffset"] :][: view["byteLength"]]))
    return document, numbers


def read_wav(path):
    with wave.open(str(path)) as file:
        return file.getparams(), array("h", file.readframes(file.getnframes()))


def read_png(path):
    """The header and the rows. The script writes one data chunk and filters nothing."""
    data = path.read_bytes()
    return data[:33], zlib.decompressobj().decompress(data[41:])


def leaves(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {place: leaf for key, item in items for place, leaf in leaves(item, f"{path}/{key}").items()}


def largest_difference(first, second):
    return 0 if first == second else max(abs(a - b) for a, b in zip(first, second, strict=True))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assets")
    subprocess.run([sys.executable, "-B", ARENA / "tools" / "make_assets.py", folder], check=True)
    return folder


def test_the_script_makes_exactly_the_committed_files(made):
    assert files_in(made) == files_in(ASSETS), STALE


# Contents are compared and not bytes, because zlib and the maths library differ between systems.
@pytest.mark.parametrize("name", files_in(ASSETS, "*.glb"))
def test_a_model_is_fresh(made, name):
    (document, numbers), (old_document, old_numbers) = read_glb(made / name), read_glb(ASSETS / name)
    assert leaves(document) == pytest.approx(leaves(old_document), abs=2e-4), STALE
    for new, old in zip(numbers, old_numbers, strict=True):
        assert largest_difference(new, old) <= {"f": 2e-4, "B": 1, "H": 0}[new.typecode], STALE


@pytest.mark.parametrize("name", files_in(ASSETS, "*.png") + files_in(ASSETS, "*.wav"))
def test_a_picture_or_sound_is_fresh(made, name):
    read = read_png if name.endswith(".png") else read_wav
    (header, values), (old_header, old_values) = read(made / name), read(ASSETS / name)
    assert header == old_header, STALE
    assert largest_difference(values, old_values) <= 1, STALE


def test_the_assets_stay_under_a_megabyte():
    assert sum((ASSETS / name).stat().st_size for name in files_in(ASSETS)) < 1_000_000


def test_the_fighter_has_blended_weights_that_sum_to_one():
    document, numbers = read_glb(ASSETS / "models/fighter.glb")
    streams = [numbers[primitive["attributes"]["WEIGHTS_0"]] for primitive in document["meshes"][0]["primitives"]]
    weights = [stream[i : i + 4] for stream in streams for i in range(0, len(stream), 4)]
    assert {sum(vertex) for vertex in weights} == {255}
    assert sum(max(vertex) < 230 for vertex in weights) > 100


@pytest.mark.parametrize("name", ["idle", "run", "cheer"])
def test_a_looping_clip_ends_as_it_begins(name):
    document, numbers = read_glb(ASSETS / "models/fighter.glb")
    (clip,) = [clip for clip in document["animations"] if clip["name"] == name]
    for sampler in clip["samplers"]:
        values = numbers[sampler["output"]]
        width = len(values) // len(numbers[sampler["input"]])
        assert largest_difference(values[:width], values[-width:]) < 1e-5


@pytest.mark.parametrize("name", files_in(ASSETS, "*.wav"))
def test_a_sound_does_not_click_at_its_ends(name):
    _, samples = read_wav(ASSETS / name)
    assert abs(samples[0] - samples[-1]) < 1000
