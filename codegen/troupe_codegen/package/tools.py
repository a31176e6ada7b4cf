"""Finds a toolchain's programs, or installs the pinned ones from conda-forge."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ..cli.files import CommandError
from .cache import cache_folder, locked
from .steps import run, say

_MANAGERS = ("micromamba", "mamba", "conda")


@dataclass(frozen=True)
class Tool:
    package: str  # conda-forge's name for it
    version: str
    program: str  # in the package's bin/
    version_flag: str
    works: str  # a pattern that is found in what the flag prints, for a version that will do
    size: str
    home_page: str

    @property
    def folder(self) -> Path:
        return cache_folder() / "toolchains" / f"{self.package}-{self.version}"


def need(tool: Tool) -> Path:
    """The program: the pinned one if it is installed, or one on the PATH that will do, or else the pinned one."""
    pinned = tool.folder / "bin" / tool.program
    # A conda environment cannot be moved into place, so this file stands beside one that is not whole.
    unfinished = Path(f"{tool.folder}.unfinished")
    with locked(tool.folder):
        if pinned.exists() and not unfinished.exists():
            return pinned
        on_path = [found for folder in os.get_exec_path() if (found := shutil.which(tool.program, path=folder))]
        if suitable := next((each for each in on_path if _will_do(tool, each)), None):
            return Path(suitable).absolute()
        manager = _manager(tool, on_path)
        unfinished.touch()
        _install(tool, manager)
        unfinished.unlink()
    return pinned


def _will_do(tool: Tool, program: str) -> bool:
    try:
        done = subprocess.run(
            [program, tool.version_flag], stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except OSError:
        return False
    return done.returncode == 0 and bool(re.search(tool.works, done.stdout))


def _by_hand(tool: Tool) -> str:
    return f"install {tool.package} {tool.version} from {tool.home_page} and put {tool.program} on the PATH"


def _manager(tool: Tool, unsuitable: list[str]) -> str:
    # A shell's set-up often makes these functions, and names the programs only here.
    named = [os.environ.get(variable, "") for variable in ("MAMBA_EXE", "CONDA_EXE")]
    for name in (*_MANAGERS, *named):
        if name and (manager := shutil.which(name)):
            return manager
    found = f"{unsuitable[0]} is another version" if unsuitable else "there is none on the PATH"
    raise CommandError(
        f"this needs {tool.package} {tool.version}, and {found}\n"
        f"Either {_by_hand(tool)},\n"
        "or put micromamba (https://mamba.readthedocs.io), mamba or conda there, and it will be installed for you."
    )


def _install(tool: Tool, manager: str) -> None:
    say(f"installing {tool.package} {tool.version} ({tool.size}) from conda-forge into {tool.folder}")
    failure = f"{Path(manager).name} could not install {tool.package}\nTry again, or {_by_hand(tool)}."
    channel = ["--override-channels", "-c", "conda-forge"]
    shutil.rmtree(tool.folder, ignore_errors=True)
    try:
        create = [manager, "create", "-q", "-y", "-p", str(tool.folder)]
        run([*create, *channel, f"{tool.package}={tool.version}"], os.environ, failure)
        if not (tool.folder / "bin" / tool.program).exists():
            raise CommandError(failure)
    except BaseException:
        shutil.rmtree(tool.folder, ignore_errors=True)
        raise
