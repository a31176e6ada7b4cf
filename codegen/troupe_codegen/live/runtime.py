"""The Troupe that a project's find_package is given: this installed one, or else a build that all games share."""

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import VERSION
from ..cli.files import CommandError
from ..package.cache import cache_folder, locked, write_if_different
from ..package.runtime import ROOT, copy_source, remove_uninstalled
from ..package.steps import say
from .builds import Build
from .tools import Mistake, Wait, without_colour


def _installed_config() -> Path | None:
    if (ROOT / "cmake/checkout").exists():
        return None
    prefix = next((each for each in ROOT.parents if (each / "include/troupe").is_dir()), ROOT)
    return next((path for depth in ("lib*", "lib*/*") for path in prefix.glob(f"{depth}/cmake/Troupe")), None)


class Runtime:
    """A project that embeds Troupe needs neither, so it is built only once a project has asked for it."""

    def __init__(self, settings: Sequence[str], build_folder: Path, wait: Wait) -> None:
        own = sorted(each for each in settings if each.startswith("-DTROUPE_"))
        self._settings = [*own, *(each for each in settings if re.match("-DCMAKE_C_COMPILER[:=]", each))]
        key = hashlib.sha256(ascii((self._settings, os.environ.get("CC"))).encode()).hexdigest()[:8]
        self._folder = cache_folder() / "builds" / f"{VERSION}-dev-{key}"
        self._prefix = self._folder / "prefix"
        self._wait = wait
        self.codegen = self._prefix / "share/troupe/codegen"
        installed = None if own else _installed_config()
        self.config_folder = installed or build_folder / "troupe-config"
        self._asked = build_folder / "troupe-config/asked"
        self._is_current = installed is not None

    def prepare(self) -> bool:
        """Gives whether it has just become usable."""
        if self._is_current:
            return False
        if self._asked.exists():
            with locked(self._folder):
                self._update()
            self._is_current = True
        self._write_config()
        return self._is_current

    def _write_config(self) -> None:
        real = self._prefix / "lib/cmake/Troupe"
        config = 'file(TOUCH "${CMAKE_CURRENT_LIST_DIR}/asked")\nmessage(FATAL_ERROR "Troupe is not built yet.")\n'
        version = f"set(PACKAGE_VERSION {VERSION})\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\n"
        if self._is_current:
            config, version = (f"include([==[{real}/Troupe{name}.cmake]==])\n" for name in ("Config", "ConfigVersion"))
        write_if_different(self.config_folder / "TroupeConfig.cmake", os.fsencode(config))
        write_if_different(self.config_folder / "TroupeConfigVersion.cmake", os.fsencode(version))

    def _update(self) -> None:
        source, done = self._folder / "source", self._folder / "done"
        was_done = done.exists()
        done.unlink(missing_ok=True)
        if copy_source(source) or not was_done:
            say("building Troupe" + ("" if self._prefix.exists() else ", which takes some minutes the first time"))
            places = [f"-DCMAKE_INSTALL_PREFIX={self._prefix}", "-DCMAKE_INSTALL_LIBDIR=lib"]
            settings = ["-DCMAKE_BUILD_TYPE=Release", "-DTROUPE_PRECOMPILE=ON", *places, *self._settings]
            build = Build(source, self._folder / "build", settings, self._wait)
            try:
                build.configure()
                build.build("all", shows_progress=True)
                build.install()
            except Mistake as mistake:
                sys.stderr.write(without_colour(str(mistake)))
                raise CommandError("could not build Troupe; the lines above say why") from None
            remove_uninstalled(build.folder, self._prefix)
        done.touch()
