"""What --audio and --video write of the sound."""

import array
import itertools
import os
import resource
import subprocess
import wave

import pytest

HAS_SOUND = os.environ["HAS_SOUND"] == "1"
needs_sound = pytest.mark.skipif(not HAS_SOUND, reason="this build has no sound")
needs_video = pytest.mark.skipif(os.environ["HAS_VIDEO"] != "1", reason="this build has no video")
RATE, FRAME = 48000, 800


@pytest.fixture
def jukebox(tmp_path):
    def run(*flags, **options):
        command = [os.environ["JUKEBOX"], "--headless", *map(str, flags)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=60, check=False, **options)

    return run


def left_of(pairs):
    return [sample / 32768 for sample in array.array("h", pairs)[::2]]


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 2, 2)
        samples = left_of(file.readframes(file.getnframes()))
        assert len(samples) == file.getnframes()
        return samples


def peak(samples):
    return max(map(abs, samples))


@needs_sound
@pytest.mark.parametrize(("frames", "step", "length"), [(0, "1/60", 0), (7, "1/144", 2333), (2, "1.5", 3 * RATE)])
def test_the_file_lasts_as_long_as_the_frames(jukebox, tmp_path, frames, step, length):
    result = jukebox("--frames", frames, "--step", step, "--audio", "run.wav")
    assert (result.returncode, result.stderr) == (0, b"")
    assert len(read_wav(tmp_path / "run.wav")) == length


@needs_sound
def test_a_voice_starts_with_its_frame_and_stops_without_a_click(jukebox, tmp_path):
    assert jukebox("--frames", 165, "--audio", "run.wav").returncode == 0
    heard = read_wav(tmp_path / "run.wav")
    assert peak(heard[: 9 * FRAME]) == 0 < peak(heard[9 * FRAME : 9 * FRAME + 20])
    assert peak(heard[20 * FRAME : 29 * FRAME]) == 0
    assert peak(heard) == pytest.approx(0.5 * 0.596, abs=0.005)
    assert max(abs(a - b) for a, b in itertools.pairwise(heard)) < peak(heard) / 30


@needs_sound
def test_sound_follows_a_held_rewind(jukebox, tmp_path):
    assert jukebox("--level", "rewinds", "--audio", "run.wav").returncode == 0
    heard = read_wav(tmp_path / "run.wav")
    for seconds, played in (1.5, 1.5), (2.2, 1.0), (2.9, 0.5), (4.0, 1.6):
        start = int(seconds * RATE)
        assert peak(heard[start : start + FRAME]) == pytest.approx(0.2 * 0.596 * (1 - played / 2), abs=0.004)


@needs_sound
def test_a_replay_a_pipe_and_a_load_sound_like_the_run(jukebox, tmp_path):
    assert jukebox("--frames", 40, "--audio", "run.wav", "--record", "run.replay").returncode == 0
    whole = (tmp_path / "run.wav").read_bytes()
    assert jukebox("--replay", "run.replay", "--audio", "/dev/stdout").stdout[44:] == whole[44:]
    assert jukebox("--frames", 13, "--save", "mid.save").returncode == 0
    assert jukebox("--load", "mid.save", "--frames", 27, "--audio", "rest.wav").returncode == 0
    rest = read_wav(tmp_path / "rest.wav")
    assert rest[FRAME:] == pytest.approx(read_wav(tmp_path / "run.wav")[14 * FRAME :], abs=1e-3)


@needs_sound
def test_a_file_that_cannot_be_finished_gives_1_and_leaves_the_old_one(jukebox, tmp_path):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    (tmp_path / "run.wav").write_text("earlier")
    for flags in ["--frames", 3], [], ["--step", 30000], ["--load", "absent.save"]:
        result = jukebox("--audio", "run.wav", *flags, preexec_fn=fill_the_disk, restore_signals=False)
        assert result.returncode == 1, result.stderr
        assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@needs_sound
@needs_video
def test_a_video_has_the_same_sound(jukebox, tmp_path):
    result = jukebox("--frames", 45, "--video", "run.webm", "--audio", "run.wav")
    assert (result.returncode, result.stderr) == (0, b"")
    command = ["ffmpeg", "-v", "error", "-i", tmp_path / "run.webm", "-f", "s16le", "-"]
    filmed, heard = left_of(subprocess.check_output(command)), read_wav(tmp_path / "run.wav")
    assert len(filmed) == pytest.approx(len(heard), abs=FRAME)
    assert max(abs(a - b) for a, b in zip(filmed, heard, strict=False)) < 0.05


@needs_video
@pytest.mark.parametrize(
    "flags", [["--frames", 0], ["--frames", 2, "--step", "1/1000"], ["--frames", 2, "--step", 1e6]]
)
def test_a_video_with_cues_can_be_very_short_or_very_slow(jukebox, tmp_path, flags):
    result = jukebox("--video", "run.webm", *flags)
    assert (result.returncode, result.stderr) == (0, b"")
    command = ["ffmpeg", "-v", "error", "-i", tmp_path / "run.webm", "-frames:v", "1", "-pix_fmt", "gray"]
    assert len(subprocess.check_output([*command, "-f", "rawvideo", "-"])) == 64 * 64


@pytest.mark.skipif(HAS_SOUND, reason="this build has sound")
def test_a_build_without_sound_says_so(jukebox):
    result = jukebox("--frames", 1, "--audio", "run.wav")
    assert result.returncode == 1
    assert b"TROUPE_SOUND=OFF" in result.stderr
