import json
import os
import resource
import subprocess

import pytest
from PIL import Image

HAS_VIDEO = os.environ["HAS_VIDEO"] == "1"
needs_video = pytest.mark.skipif(not HAS_VIDEO, reason="this build has no video")


def pictures_and_seconds(path):
    command = ["ffprobe", "-v", "error", "-count_packets", "-show_streams", "-show_format", "-of", "json", path]
    facts = json.loads(subprocess.check_output(command))
    return int(facts["streams"][0]["nb_read_packets"]), float(facts["format"]["duration"])


def first_picture(path):
    command = ["ffmpeg", "-v", "error", "-i", path, "-frames:v", "1", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"]
    return Image.frombytes("RGB", (480, 360), subprocess.check_output(command))


@needs_video
@pytest.mark.parametrize(
    ("flags", "pictures", "seconds"),
    [
        (["--frames", 6], 6, 0.1),
        (["--frames", 5, "--step", "1/10"], 5, 0.5),
        (["--frames", 100, "--step", "1/1000"], 6, 0.1),
        (["--frames", 0], 1, 1 / 60),
    ],
)
def test_a_video_lasts_as_long_as_the_game_ran(headless, tmp_path, flags, pictures, seconds):
    result = headless("--video", "run.webm", *flags)
    assert (result.returncode, result.stderr) == (0, "")
    assert pictures_and_seconds(tmp_path / "run.webm") == (pictures, pytest.approx(seconds, abs=0.002))


@needs_video
def test_a_video_is_upright_in_true_colours_without_the_overlay_whatever_its_name(headless, tmp_path):
    name = "-a:b $(c) %d"
    result = headless("--frames", 2, "--inspect", 1, f"--video={name}")
    assert result.returncode == 0, result.stderr
    assert os.listdir(tmp_path) == [name]
    picture = first_picture(tmp_path / name)
    assert picture.getpixel((240, 90)) == pytest.approx((255, 0, 0), abs=6)
    for point in (240, 270), (20, 20), (460, 20):
        assert picture.getpixel(point) == pytest.approx((0, 0, 255), abs=6)


@needs_video
def test_a_missing_ffmpeg_or_folder_is_an_error_that_loses_nothing(headless, tmp_path):
    (tmp_path / "run.webm").write_text("earlier")
    result = headless("--frames", 1, "--video", "run.webm", PATH=str(tmp_path))
    assert result.returncode == 1
    assert "cannot record run.webm: cannot start ffmpeg: it is not on the PATH" in result.stderr
    assert (tmp_path / "run.webm").read_text() == "earlier"

    result = headless("--frames", 1, "--video", "nowhere/run.webm")
    assert result.returncode == 1
    assert "cannot record nowhere/run.webm: No such file or directory" in result.stderr


@needs_video
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit 3", "failed with status 3"),
        ("exit 0", "stopped before the game did"),
        ("kill $$", "was ended by signal 15"),
    ],
)
def test_an_ffmpeg_that_dies_ends_an_endless_run_with_an_error(headless, tmp_path, script, cause):
    (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    result = headless("--video", "run.webm", "--dump", "-", PATH=str(tmp_path))
    assert (result.returncode, result.stderr) == (1, f"gauges: error: cannot record run.webm: ffmpeg {cause}\n")
    assert json.loads(result.stdout)["level"] == "yard"


@needs_video
@pytest.mark.parametrize("flag", ["--video", "--screenshot"])
def test_a_picture_whose_last_bytes_do_not_fit_gives_1_and_leaves_the_old_file(headless, no_display, tmp_path, flag):
    assert headless("--frames", 3, flag, "file").returncode == 0
    old = (tmp_path / "file").read_bytes()

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) - 5, len(old) - 5))

    command = [os.environ["GAUGES"], "--headless", "--frames=3", flag, "file"]
    assert subprocess.run(command, cwd=tmp_path, env=no_display, preexec_fn=fill_the_disk, check=False).returncode == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


@needs_video
def test_a_video_can_go_down_a_pipe(no_display, tmp_path):
    command = [os.environ["GAUGES"], "--headless", "--frames=3", "--video=/dev/stdout"]
    (tmp_path / "piped").write_bytes(subprocess.check_output(command, env=no_display))
    assert first_picture(tmp_path / "piped").getpixel((240, 90)) == pytest.approx((255, 0, 0), abs=6)


@pytest.mark.skipif(HAS_VIDEO, reason="this build has video")
def test_a_build_without_video_says_so(headless):
    result = headless("--frames", 1, "--video", "run.webm")
    assert result.returncode == 1
    assert "TROUPE_VIDEO=OFF" in result.stderr
