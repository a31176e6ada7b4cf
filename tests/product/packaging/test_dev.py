"""What ./dev does about a machine. Its PATH holds only recorders, so nothing is really installed or built."""

import shutil

import pytest
from consumer import ROOT, run

RECORD = 'echo "${0##*/} $*" >> "$LOG"\n'


class Machine:
    """A Debian that lacks two packages, as root sees it."""

    def __init__(self, folder):
        self.folder = folder
        for example in ("arena", "rally"):
            self.program(f"builds/play/examples/{example}/{example}", RECORD)
        for name in ("apt-get", "cmake", "python3", "sudo"):
            self.program(f"bin/{name}", RECORD)
        self.program("bin/id", "echo 0\n")
        self.program("bin/grep", "exit 0\n")
        self.program("bin/dpkg-query", 'case $4 in cmake | libjansson-dev) exit 1 ;; *) echo "ii " ;; esac\n')
        for name in ("bash", "env", "dirname", "getconf", "cat", "xargs", "echo"):
            (folder / "bin" / name).symlink_to(shutil.which(name))
        (folder / "log").touch()

    def program(self, name, script):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("#!/bin/sh\n" + script)
        path.chmod(0o755)

    def dev(self, *arguments, display="", succeeds=True):
        places = {"PATH": "bin", "LOG": "log", "TROUPE_BUILD_ROOT": "builds"}
        env = {name: str(self.folder / place) for name, place in places.items()}
        return run(ROOT / "dev", *arguments, env={**env, "DISPLAY": display}, succeeds=succeeds)

    def calls(self, program):
        return [line for line in (self.folder / "log").read_text().splitlines() if line.split()[0] == program]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_it_names_and_installs_only_what_is_missing(machine):
    assert "installing cmake libjansson-dev" in machine.dev("play")
    update, install = machine.calls("apt-get")
    assert update.endswith(" update") and install.endswith("--no-install-recommends cmake libjansson-dev")
    assert not machine.calls("sudo")


def test_it_installs_nothing_when_nothing_is_missing(machine):
    machine.program("bin/dpkg-query", 'echo "ii "\n')
    assert "installing" not in machine.dev("play")
    assert not machine.calls("apt-get")


def test_a_user_installs_through_sudo_or_is_told_what_to_ask_for(machine):
    machine.program("bin/id", "echo 1000\n")
    machine.dev("play")
    assert len(machine.calls("sudo")) == 2 and not machine.calls("apt-get")

    (machine.folder / "bin/sudo").unlink()
    assert "apt-get install cmake libjansson-dev" in machine.dev("play", succeeds=False)


def test_another_system_gets_a_list(machine):
    (machine.folder / "bin/apt-get").unlink()
    output = machine.dev("play")
    assert "not Debian" in output and "libglfw3-dev" in output


def test_play_opens_a_window_if_it_can_and_takes_a_screenshot_if_not(machine):
    machine.dev("play", "--seed", 3, display="present")
    assert "no display" in machine.dev("play")
    windowed, offscreen = machine.calls("arena")
    assert windowed == "arena --seed 3"
    assert offscreen == f"arena --headless --frames 100 --screenshot {machine.folder}/builds/arena.png"


def test_play_goes_on_without_sound_if_its_library_cannot_be_fetched(machine):
    assert "without sound" not in machine.dev("play")
    machine.program("bin/python3", "exit 1\n")
    assert "going on without sound" in machine.dev("play")
    first, second = (call for call in machine.calls("cmake") if "--build" not in call)
    assert "-DTROUPE_SOUND=ON" in first and "-DTROUPE_SOUND=OFF" in second
    assert len(machine.calls("arena")) == 2


def test_play_takes_the_name_of_an_example(machine):
    machine.dev("play", "rally", "--seed", 3, display="present")
    assert machine.calls("rally") == ["rally --seed 3"]
    assert "unknown example 'raly': choose from arena rally" in machine.dev("play", "raly", succeeds=False)


def test_play_live_runs_the_example_under_troupe_dev(machine):
    machine.dev("play", "--live", "rally", "--seed", 3, display="present")
    assert "no display" in machine.dev("play", "--live")
    windowed, headless = (call for call in machine.calls("python3") if "/troupe dev " in call)
    assert windowed.endswith(f"{ROOT}/examples/rally -- --seed 3")
    assert headless.endswith(f"{ROOT}/examples/arena -- --headless")
    assert not machine.calls("cmake")


def test_package_makes_every_platforms_archive_unless_told_which(machine):
    machine.dev("package")
    machine.dev("package", "rally", "--for", "web")
    every, one = machine.calls("python3")
    out = f"--out {machine.folder}/builds/packages"
    assert every.endswith(f"package {ROOT}/examples/arena {out} --for linux --for windows --for web")
    assert one.endswith(f"package {ROOT}/examples/rally {out} --for web")


def test_a_failure_in_one_configuration_fails_the_run_and_the_others_still_run(machine):
    machine.program("bin/ctest", RECORD + "case $2 in */sanitize) exit 8 ;; esac\n")
    configs = ("release", "sanitize", "core", "threads")
    output = machine.dev("test", *configs, succeeds=False)
    assert output.endswith("tests failed in: sanitize")
    assert all(f" s {config}: {phase}" in output for config in configs for phase in ("build", "tests"))
    assert ["slow-once" in call.split() for call in machine.calls("ctest")] == [False, True, True, True]


def test_a_failed_configure_stops_the_run(machine):
    machine.program("bin/ctest", RECORD)
    machine.program("bin/cmake", RECORD + "case $1 in -S) exit 1 ;; esac\n")
    machine.dev("test", succeeds=False)
    assert not machine.calls("ctest") and not any("--build" in call for call in machine.calls("cmake"))


def test_an_unknown_command_shows_the_usage(machine):
    assert "usage: ./dev" in machine.dev("plya", succeeds=False)
