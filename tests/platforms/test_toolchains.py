"""How the command comes by a toolchain. Its PATH holds only stand-ins, so each run stops for lack of CMake."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from shipping import ARENA, TROUPE, run

HAS_ITS_TOOLCHAIN = "this needs CMake"
# The fifth word is the folder to install into.
INSTALLS = 'echo "$*" >> "$LOG"; mkdir -p "$5/bin"; echo > "$5/bin/zig"\n'


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.zig = folder / "my cache/troupe/toolchains/zig-0.15.2"
        self.env = {"PATH": "bin", "XDG_CACHE_HOME": "my cache", "LOG": "log", "MAMBA_EXE": "none", "CONDA_EXE": "none"}
        self.env = {name: str(folder / place) for name, place in self.env.items()}
        self.command = [sys.executable, TROUPE, "package", ARENA, "--for", "linux", "--out", folder / "out"]
        (folder / "bin").mkdir()
        (folder / "log").touch()
        for name in ("mkdir", "sleep"):
            (folder / "bin" / name).symlink_to(shutil.which(name))

    def program(self, name, script):
        (self.folder / "bin" / name).write_text("#!/bin/sh\n" + script)
        (self.folder / "bin" / name).chmod(0o755)

    def package(self):
        return run(*self.command, env=self.env, succeeds=False).stderr

    def installs(self):
        return (self.folder / "log").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_toolchain_that_will_do_is_used(machine):
    machine.program("zig", "echo 0.15.1\n")
    machine.program("micromamba", INSTALLS)
    assert HAS_ITS_TOOLCHAIN in machine.package()
    assert not machine.installs()


def test_with_no_way_to_install_it_says_what_to_get(machine):
    assert "install zig 0.15.2 from https://ziglang.org" in machine.package()
    machine.program("zig", "echo 0.9.1\n")
    assert "bin/zig is another version" in machine.package()


@pytest.mark.parametrize("manager", ["micromamba", "mamba", "conda"])
def test_the_pinned_one_is_installed_once_from_conda_forge_alone(machine, manager):
    machine.program("zig", "echo 0.9.1\n")
    machine.program(manager, INSTALLS)
    assert "installing zig 0.15.2" in machine.package()
    assert HAS_ITS_TOOLCHAIN in machine.package()
    assert machine.installs() == [f"create -q -y -p {machine.zig} --override-channels -c conda-forge zig=0.15.2"]


def test_an_install_that_fails_leaves_nothing(machine):
    machine.program("micromamba", INSTALLS + "echo the disk is full; exit 1\n")
    output = machine.package()
    assert "the disk is full" in output and "micromamba could not install zig" in output
    assert not machine.zig.exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_install_that_is_cut_short_is_done_again(machine, how):
    machine.program("micromamba", INSTALLS + "while echo halfway; do sleep 0.1; done\n")
    # Tests that were started in the background pass on a deafness to Ctrl-C.
    command = [shutil.which("env"), "--default-signal=INT", *machine.command]
    with subprocess.Popen(command, env=os.environ | machine.env, stderr=subprocess.PIPE, text=True) as process:
        assert "halfway\n" in process.stderr
        process.send_signal(how)
        assert process.wait() in (130, -signal.SIGKILL)
    machine.program("micromamba", INSTALLS)
    assert HAS_ITS_TOOLCHAIN in machine.package()
    assert len(machine.installs()) == 2


def test_wrong_folders_are_refused_before_any_work(machine):
    machine.program("micromamba", INSTALLS)
    (machine.folder / "out").touch()
    assert "cannot write in" in machine.package()
    machine.command[3] = machine.folder
    assert "there is no CMakeLists.txt" in machine.package()
    assert not machine.installs()
