"""The Windows package, under wine."""

import array
import fcntl
import json
import os
import re
import shutil
import subprocess
import wave
import zipfile

import pytest
from party import Party
from PIL import Image, ImageChops, ImageGrab, ImageStat
from shipping import ARENA, ROOT, TOWERS, run
from wine import PATIENCE, booted, on_drive, wait_for

from troupe_codegen.cli.files import CommandError
from troupe_codegen.package.windows import Windows, check_names, read_icon

HERE = ROOT / "tests/platforms"
MATHS = HERE / "maths"
TITLE = 'Хранитель "2"'
BADGE = (255, 0, 255)
SYSTEM_DLL = re.compile(
    r"(kernel32|user32|gdi32|shell32|advapi32|ole32|ws2_32|winmm|api-ms-win-crt-[-\w]+)\.dll", re.IGNORECASE
)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("wine")
    with booted(prefix) as running:
        yield running
    shutil.rmtree(prefix, ignore_errors=True)


@pytest.fixture(scope="module")
def arena(package):
    return package(ARENA, "windows").folder / "arena.exe"


@pytest.fixture(scope="module")
def keeper(package, tmp_path_factory):
    """A small game, as a player might unpack it."""
    folder = tmp_path_factory.mktemp("keeper")
    project = shutil.copytree(HERE / "windows/keeper", folder / "мой проект")
    (project / "assets").mkdir()
    Image.new("RGBA", (64, 64), BADGE).save(project / "assets/значок.png")
    return shutil.copytree(package(project, "windows").folder, folder / "Мои игры 游戏 🎲") / "keeper.exe"


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """A folder with shell.exe and a stand-in for ffmpeg.exe."""
    folder, target = tmp_path_factory.mktemp("tools"), Windows()
    compiler = [target.zig, "cc", "-target", "x86_64-windows-gnu", "-s", "-O2", "-municode"]
    for source, name in (("shell.c", "shell.exe"), ("encoder.c", "ffmpeg.exe")):
        run(*compiler, HERE / "windows" / source, "-lversion", "-o", folder / name, env=target.environment())
    return folder


@pytest.fixture
def user_folder(wine):
    shutil.rmtree(wine.app_data / "keeper", ignore_errors=True)
    return wine.app_data / "keeper"


def test_the_archive_holds_the_game_its_assets_and_its_notices(package):
    made = package(ARENA, "windows")
    assert made.archive.name == "arena-windows.zip"
    with zipfile.ZipFile(made.archive) as archive:
        names = set(archive.namelist())
    assets = {path.relative_to(ARENA / "assets") for path in (ARENA / "assets").rglob("*") if path.is_file()}
    assert {name.split("/")[1] for name in names} == {"arena.exe", "assets", "notices"}
    assert {f"arena/assets/{path}" for path in assets} <= names
    assert {"arena/notices/mingw-w64.txt", "arena/notices/gdtoa.txt"} <= names


def test_it_opens_no_console_and_needs_only_system_dlls(arena):
    headers = run("objdump", "-p", arena).stdout
    assert "(Windows GUI)" in headers
    imports = re.findall(r"DLL Name: (\S+)", headers)
    assert "kernel32.dll" in map(str.lower, imports)
    assert [name for name in imports if not SYSTEM_DLL.fullmatch(name)] == []


def test_it_has_an_icon_a_version_and_a_manifest(wine, tools, keeper, arena):
    assert wine.run(tools / "shell.exe", "about", on_drive(keeper)).stdout == f"{TITLE}\n2.5.1\n"
    assert (keeper.parent / "assets/значок.png").read_bytes() in keeper.read_bytes()
    assert (ROOT / "codegen/troupe_codegen/package/default_icon.png").read_bytes() in arena.read_bytes()
    assert b"PerMonitorV2" in arena.read_bytes()


def test_a_linux_recording_of_the_arena_holds(wine, arena, arena_recording, ordinary):
    flags = ("--headless", "--dump", "-", "--replay")
    played = wine.run(arena, *flags, on_drive(arena_recording))
    assert played.stderr == ""
    assert json.loads(played.stdout)["frame"] == 3600
    assert played.stdout == run(ordinary(ARENA), *flags, arena_recording).stdout


def test_a_linux_recording_of_the_towers_holds(wine, package, towers_recording, ordinary):
    flags = ("--headless", "--dump", "-", "--replay")
    played = wine.run(package(TOWERS, "windows").folder / "towers.exe", *flags, on_drive(towers_recording))
    assert played.stderr == ""
    assert json.loads(played.stdout)["frame"] == 3600
    assert played.stdout == run(ordinary(TOWERS), *flags, towers_recording).stdout


def test_recordings_that_lean_on_the_maths_library_hold_both_ways(wine, package, ordinary, tmp_path):
    windows, linux = package(MATHS, "windows").folder / "maths.exe", ordinary(MATHS)
    record = ("--headless", "--frames", 3600, "--dump", "-", "--record")
    replay = ("--headless", "--dump", "-", "--replay")
    expected = run(linux, *record, "linux.replay", cwd=tmp_path).stdout
    assert wine.run(windows, *replay, "linux.replay", cwd=tmp_path).stdout == expected
    assert wine.run(windows, *record, "windows.replay", cwd=tmp_path).stdout == expected
    assert run(linux, *replay, "windows.replay", cwd=tmp_path).stdout == expected


def test_saves_cross_between_linux_and_windows(wine, arena, ordinary, tmp_path):
    play = ("--headless", "--input", shutil.copy(HERE / "arena.input", tmp_path), "--frames")
    whole = run(ordinary(ARENA), *play, 900, "--dump", "-").stdout
    run(ordinary(ARENA), *play, 300, "--save", "game.save", cwd=tmp_path)
    wine.run(arena, *play, 300, "--load", "game.save", "--save", "game.save", cwd=tmp_path)
    assert run(ordinary(ARENA), *play, 300, "--load", "game.save", "--dump", "-", cwd=tmp_path).stdout == whole
    assert sorted(os.listdir(tmp_path)) == ["arena.input", "game.save"]


# Over such a link, three times real time is about as fast as a game can go.
@pytest.mark.parametrize(("windows_seat", "frames", "speed"), [(3, 10_000, 3), (0, 1200, 1)], ids=["joins", "hosts"])
def test_four_peers_on_a_bad_link_end_as_the_same_inputs_played_alone(
    wine, arena, ordinary, tmp_path, windows_seat, frames, speed
):
    def launch(seat, flags, **options):
        if seat == windows_seat:
            return wine.start(arena, *flags, **options)
        return subprocess.Popen([ordinary(ARENA), *flags], **options)

    with Party(tmp_path, frames, launch) as party:
        party.host("--players", 3, "--level", "match", "--seed", 7, "--speed", speed, "--record", "host.replay")
        party.join()
        party.join()
        party.wait(lambda: party.frame() >= frames // 10)
        party.join()
        party.wait(lambda: party.frame() >= frames * 3 // 4)
        party.kill(1)
        dumps = party.dumps()
        assert int(re.search(r"playing in seat 3, from frame (\d+)", party.said(3))[1]) >= frames // 10
        assert "seat 1 is dropped" in party.said(0)
        for link in party.links.values():
            assert all(link.counts[harm] > 0 for harm in ("lost", "doubled", "overtaken"))

    # A replay fails at the first frame whose hash is not the host's.
    alone = run(ordinary(ARENA), "--headless", "--replay", tmp_path / "host.replay", "--dump", "-").stdout
    assert dumps == [alone] * 3
    assert json.loads(alone)["frame"] == frames
    # The late one has a player and the dropped one has none, in a match or at its results.
    assert sum(controller["type"] != "Bot" for controller in json.loads(alone)["controllers"]) == 3


def test_the_arena_plays_in_a_window_with_real_keys(wine, arena, tmp_path):
    selected, healthy = (0x35, 0xE0, 0xFF), (0x5D, 0xFF, 0x9A)
    play, resume, health_bar = (55, 165), (55, 140), (60, 335)
    game = wine.start(arena, "--audio", "heard.wav", cwd=tmp_path)

    def picture():
        assert game.poll() is None
        return ImageGrab.grab((0, 0, 640, 360), xdisplay=wine.display)

    try:
        window = wine.xdotool("search", "--sync", "--onlyvisible", "--name", "^Arena$")
        wine.xdotool("windowmove", window, 0, 0, "windowsize", window, 640, 360, "windowfocus", "--sync", window)
        wait_for(lambda: picture().getpixel(play) == selected)
        wine.xdotool("mousemove", *play, "click", 1)
        wait_for(lambda: picture().getpixel(health_bar) == healthy)
        picture().save(tmp_path / "match.png")
        wine.xdotool("key", "Escape")
        wait_for(lambda: picture().getpixel(resume) == selected)
        # Without /f this asks the window to close, as its button does.
        wine.run("taskkill", "/im", "arena.exe")
        assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
        game.wait()
    assert max(samples_of(tmp_path / "heard.wav")) > 500


def samples_of(path):
    with wave.open(str(path)) as sound:
        return array.array("h", sound.readframes(sound.getnframes()))


def test_the_arena_looks_and_sounds_as_on_linux(wine, arena, ordinary, tmp_path):
    play = ("--headless", "--input", HERE / "arena.input", "--frames", 400)
    assert wine.run(arena, *play, "--screenshot", "windows.png", "--audio", "windows.wav", cwd=tmp_path).stderr == ""
    run(ordinary(ARENA), *play, "--screenshot", "linux.png", "--audio", "linux.wav", cwd=tmp_path)
    pictures = [Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("windows", "linux")]
    assert max(ImageStat.Stat(ImageChops.difference(*pictures)).mean) < 0.1
    heard, expected = samples_of(tmp_path / "windows.wav"), samples_of(tmp_path / "linux.wav")
    assert max(expected) > 1000
    assert max(abs(a - b) for a, b in zip(heard, expected, strict=True)) <= 2


def test_a_save_outlasts_a_restart_in_a_cyrillic_folder(wine, keeper, user_folder):
    for count in (1, 2, 3):
        assert wine.run(keeper, "--frames", 1).stdout == f"запуск {count}\n"
    assert os.listdir(user_folder) == ["instance.save"]


@pytest.mark.parametrize(
    ("slot", "file"),
    [
        ("папка/день 1.save", "папка/день 1.save"),
        ("12:30?.save", "12%3A30%3F.save"),
        ("con.save", "%63on.save"),
        ("NUL/end.", "%4EUL/end%2E"),
    ],
)
def test_a_player_may_give_a_save_any_name(wine, keeper, user_folder, slot, file):
    wine.run(keeper, "--frames", 2, env={"KEEPER_SLOT": f"user://{slot}"})
    assert (user_folder / file).is_file()
    wine.run(keeper, "--headless", "--frames", 1, "--load", f"user://{slot}")


def test_any_path_serves_for_assets_flags_and_a_games_own_files(wine, keeper, tmp_path):
    deep = tmp_path.joinpath(*["длинная папка 游戏"] * 20)
    deep.mkdir(parents=True)
    note = tmp_path / "заметка 🎲.txt"
    flags = ("--headless", "--frames", 1, "--screenshot", on_drive(deep / "снимок.png"))
    assert wine.run(keeper, *flags, env={"KEEPER_NOTE": on_drive(note)}).stderr == ""
    assert BADGE in {color for _, color in Image.open(deep / "снимок.png").convert("RGB").getcolors()}
    assert note.read_bytes() == b"8 1e-07\n2 0.2 0x1p-1\n"


def test_a_file_that_cannot_be_written_is_refused_and_kept(wine, keeper, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "kept.save").write_text("old")
    (tmp_path / "kept.save").chmod(0o444)
    causes = {"folder": "Is a directory", "kept.save": "Permission denied", "no\\a.save": "No such file"}
    for path, cause in causes.items():
        assert f"{path}: {cause}" in wine.run(keeper, "--headless", "--save", path, cwd=tmp_path, status=1).stderr
    both = wine.run(keeper, "--headless", "--save", "Файл", "--dump", ".\\фАЙЛ", cwd=tmp_path, status=2)
    assert "cannot both name" in both.stderr
    assert (tmp_path / "kept.save").read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["folder", "kept.save"]


def test_a_killed_runs_draft_is_cleared_and_a_device_is_written_directly(wine, keeper, tmp_path):
    (tmp_path / ".troupe-w0.tmp").write_text("half a save")
    flags = ("--headless", "--frames", 1, "--input", "-", "--save", "game.save", "--dump", "NUL")
    wine.run(keeper, *flags, input=b"# no input\r\n", cwd=tmp_path)
    assert os.listdir(tmp_path) == ["game.save"]


def test_a_draft_that_a_linux_game_is_writing_is_left_alone(wine, keeper, tmp_path):
    draft = tmp_path / ".troupe-0.tmp"
    draft.write_text("half a save")
    with draft.open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        wine.run(keeper, "--headless", "--frames", 1, "--save", "game.save", cwd=tmp_path)
    assert draft.read_text() == "half a save"


def test_it_prints_to_a_console_and_saves_at_ctrl_c(wine, tools, keeper, tmp_path):
    command = f'"{on_drive(keeper)}" --headless --frames 4000000000 --save game.save'
    assert wine.run(tools / "shell.exe", "console", command, cwd=tmp_path, status=130).stdout.strip() == "запуск 1"
    wine.run(keeper, "--headless", "--frames", 1, "--load", "game.save", cwd=tmp_path)


@pytest.mark.parametrize(
    ("flags", "variable", "status", "shown"),
    [
        ("--load пропал.save", "KEEPER_WELL", 1, "пропал.save"),
        ("", "KEEPER_ABORT", 3, "всё пропало"),
        ("", "KEEPER_CRASH", 0x1D, "crashed: exception 0xc000001d"),
    ],
)
def test_a_fatal_error_with_no_console_is_shown_in_a_box(wine, tools, keeper, flags, variable, status, shown):
    box = wine.run(tools / "shell.exe", "desktop", f'"{on_drive(keeper)}" {flags}', env={variable: "1"}, status=status)
    assert box.stdout.startswith(f"{TITLE}\n")
    assert shown in box.stdout


def test_a_good_run_with_no_console_shows_no_box(wine, tools, keeper):
    assert wine.run(tools / "shell.exe", "desktop", f'"{on_drive(keeper)}" --frames 2').stdout == ""


def test_a_video_goes_through_the_ffmpeg_on_the_path(wine, tools, keeper, tmp_path):
    video = tmp_path / "моё кино" / "a.webm"
    video.parent.mkdir()
    flags = ("--headless", "--frames", 10, "--video", on_drive(video))
    assert "not on the PATH" in wine.run(keeper, *flags, status=1, cwd=tools).stderr
    wine.run(keeper, *flags, env={"WINEPATH": on_drive(tools)})
    assert video.stat().st_size // (320 * 180 * 4) == 10
    assert os.listdir(video.parent) == ["a.webm"]


@pytest.mark.parametrize("names", [["aux.png"], ["Com1"], ["what?.wav"], ["end."], ["Hero.png", "hero.png"]])
def test_a_name_that_windows_cannot_hold_is_refused(tmp_path, names):
    for name in ("auxiliary.png", "com10.png", "герой.png"):
        (tmp_path / name).touch()
    check_names(tmp_path)
    for name in names:
        (tmp_path / name).touch()
    with pytest.raises(CommandError, match=re.escape(names[-1])):
        check_names(tmp_path)


def test_an_icon_that_is_no_png_is_refused(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "icon.png", "BMP")
    with pytest.raises(CommandError, match="is not a PNG"):
        read_icon(tmp_path / "icon.png")
