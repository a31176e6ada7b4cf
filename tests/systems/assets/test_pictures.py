"""Pictures that Pillow writes, loaded as textures, against what Pillow reads back."""

import io
import os
import random
import struct
import subprocess

import pytest
from PIL import Image, ImageOps


def noise(mode="RGB", size=(13, 6)):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3)).convert(mode)


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def radiance(rows):
    """Rows of (red, green, blue, exponent), with each channel stored as one literal run."""
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {len(rows)} +X {len(rows[0])}\n".encode()
    lines = (
        struct.pack(">BBH", 2, 2, len(row)) + b"".join(bytes([len(row), *run]) for run in zip(*row, strict=True))
        for row in rows
    )
    return header + b"".join(lines)


@pytest.fixture
def load(tmp_path):
    def load(*files):
        """Gives a picture, or the cause of its failure, for each file."""
        for number, content in enumerate(files):
            (tmp_path / str(number)).write_bytes(content)
        command = [os.environ["PICTURE_READER"], tmp_path, *map(str, range(len(files)))]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
        assert len(lines) == len(files)
        return [line if line.startswith("failed: ") else picture_of(*line.split()) for line in lines]

    return load


def picture_of(width, height, pixels):
    return Image.frombytes("RGBA", (int(width), int(height)), bytes.fromhex(pixels))


def assert_same(found, expected, within=0):
    assert found.size == expected.size
    pairs = zip(found.tobytes(), expected.convert("RGBA").tobytes(), strict=True)
    assert max(abs(a - b) for a, b in pairs) <= within


def half_clear():
    picture = noise("RGBA")
    picture.putalpha(noise("L").point(lambda value: max(value, 1)))
    return picture


KINDS = {
    "bmp": encoded(noise(size=(16, 6)), "BMP"),
    "bmp with a palette": encoded(noise("P", (16, 6)), "BMP"),
    "tga": encoded(noise(), "TGA")[:-26],
    "tga with alpha and runs": encoded(half_clear(), "TGA", rle=True)[:-26],
    "tga in grey from the top": encoded(noise("L"), "TGA", orientation=1)[:-26],
    "lossless webp with alpha": encoded(half_clear(), "WEBP", lossless=True),
    "lossy webp": encoded(noise(), "WEBP"),
}
SKY = radiance([[(128, 64, 0, 128)] * 9, [(128, 128, 128, 135)] * 9])


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gives_its_pixels(load, kind):
    assert_same(*load(KINDS[kind]), Image.open(io.BytesIO(KINDS[kind])))


@pytest.mark.parametrize("whole", [*KINDS.values(), SKY], ids=[*KINDS, "radiance"])
def test_a_cut_file_fails_and_a_damaged_one_does_no_harm(load, whole):
    # WebP pads its last chunk to an even length.
    for outcome in load(*(whole[:size] for size in range(1, len(whole) - 1))):
        assert isinstance(outcome, str)
    chance = random.Random(2)
    places = (chance.randrange(len(whole)) for _ in range(100))
    load(*(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(4)]) + whole[at + 1 :] for at in places))


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("orientation", range(10))
def test_a_photograph_is_turned_upright(load, orientation, order):
    exif = Image.Exif()
    exif.endian = order
    exif.update({0x010F: "camera", 0x0112: orientation})
    file = encoded(noise(), "JPEG", exif=exif, quality=100, subsampling=0)
    assert_same(*load(file), ImageOps.exif_transpose(Image.open(io.BytesIO(file))), within=3)


def test_a_bmp_may_start_at_the_top_and_a_tga_at_the_right(load):
    bmp, tga = bytearray(KINDS["bmp"]), bytearray(KINDS["tga"])
    struct.pack_into("<i", bmp, 22, -6)
    tga[17] |= 0x10
    from_top, from_right = load(bmp, tga)
    assert_same(from_top, ImageOps.flip(noise(size=(16, 6))))
    assert_same(from_right, ImageOps.mirror(noise()))


def test_padding_in_a_tga_is_not_alpha(load):
    picture = noise("RGBA")
    picture.putalpha(0)
    file = bytearray(encoded(picture, "TGA"))
    file[17] &= 0xF0
    assert_same(*load(file), noise())


def test_radiance_as_a_texture_is_srgb_and_clipped(load):
    (sky,) = load(SKY)
    assert (sky.getpixel((8, 0)), sky.getpixel((0, 1))) == ((188, 137, 0, 255), (255, 255, 255, 255))


def test_what_is_refused_says_why(load):
    film = encoded(noise(), "WEBP", save_all=True, append_images=[ImageOps.flip(noise())])
    wide = encoded(Image.new("RGB", (8193, 1)), "WEBP")
    causes = load(film, wide, encoded(noise(), "GIF"))
    for cause, expected in zip(causes, ("animation", "limit is 8192", "not a PNG, JPEG, WebP"), strict=True):
        assert expected in cause
