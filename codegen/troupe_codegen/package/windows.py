"""Windows 10 and later on x86-64."""

import os
import re
import shutil
import struct
from pathlib import Path

from ..cli.files import CommandError
from .cache import write_if_different
from .steps import run, say
from .target import Game, Notice
from .zig import ZigTarget

_HERE = Path(__file__).parent
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_LARGEST_ICON = 256
_DEVICE = r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)"
# Surrogates stand for bytes that are not UTF-8.
_UNFIT_NAME = re.compile(rf'^{_DEVICE}|[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$', re.IGNORECASE)

# GLFW gives the window the icon of that name. The manifest makes arguments, variables and fopen's paths UTF-8.
_RESOURCES = """\
GLFW_ICON ICON "game.ico"
1 24 "game.manifest"
1 VERSIONINFO
FILEVERSION {numbers}
PRODUCTVERSION {numbers}
FILEOS 0x40004
FILETYPE 1
BEGIN
  BLOCK "StringFileInfo"
  BEGIN
    BLOCK "040904B0"
    BEGIN
      VALUE "FileDescription", {title}
      VALUE "FileVersion", {version}
      VALUE "OriginalFilename", {file}
      VALUE "ProductName", {title}
      VALUE "ProductVersion", {version}
    END
  END
  BLOCK "VarFileInfo"
  BEGIN
    VALUE "Translation", 0x409, 1200
  END
END
"""


class Windows(ZigTarget):
    name = "windows"
    archive_suffix = ".zip"

    def notices(self) -> list[Notice]:
        mingw = self.library_folder() / "libc/mingw"
        # The licence of gdtoa, which prints numbers, is only at the head of its files.
        return [
            *super().notices(),
            Notice("mingw-w64", "MinGW-w64's runtime: ZPL-2.1", mingw / "COPYING"),
            Notice("gdtoa", "David Gay's gdtoa, in MinGW-w64: Lucent's permissive licence", mingw / "gdtoa/gdtoa.h"),
        ]

    def prepare(self, game: Game) -> None:
        write_if_different(game.work / "game.ico", icon_file(game.icon or _HERE / "default_icon.png"))
        write_if_different(game.work / "game.manifest", (_HERE / "windows.manifest").read_bytes())
        script, fresh = game.work / "game.rc", game.work / "fresh.res"
        write_if_different(script, _resource_script(game).encode())
        command: list[str | Path] = [self.zig, "rc", "/:auto-includes", "none", "/:no-preprocess", "--", script, fresh]
        run(command, {**os.environ, **self.environment()}, f"could not compile the icon and version of {game.name}")
        write_if_different(game.work / "game.res", fresh.read_bytes())

    def stage(self, game: Game, folder: Path) -> None:
        shutil.copy(game.executable, folder)
        if game.assets:
            shutil.copytree(game.assets, folder / "assets")
        check_names(folder)


def icon_file(path: Path) -> bytes:
    """An .ico may hold a PNG as it is, which Windows scales to each size that it shows."""
    png = path.read_bytes()
    if not png.startswith(_PNG_START) or len(png) < len(_PNG_START) + 8:
        raise CommandError(f"the icon {path} is not a PNG picture")
    width, height = struct.unpack_from(">II", png, len(_PNG_START))
    if width != height or width > _LARGEST_ICON:
        say(f"note: the icon {path} is {width} by {height} pixels; Windows expects a square of at most {_LARGEST_ICON}")
    sides = [side if side < _LARGEST_ICON else 0 for side in (width, height)]
    layout = struct.Struct("<3H4B2H2I")
    return layout.pack(0, 1, 1, *sides, 0, 0, 1, 32, len(png), layout.size) + png


def check_names(folder: Path) -> None:
    """Refuses what a player could not unpack."""
    seen: dict[str, str] = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if _UNFIT_NAME.search(path.name):
            rule = 'A name may not hold < > : " \\ | ? *, end in a dot or a space, or be a device such as CON or AUX'
            raise CommandError(f"Windows cannot have a file called {name!r}; rename it\n{rule}")
        if (other := seen.setdefault(name.lower(), name)) != name:
            raise CommandError(f"Windows takes {other!r} and {name!r} for one file; rename one of them")


def _resource_script(game: Game) -> str:
    version = (game.work / "version.txt").read_text() or "0.0.0"
    numbers = [str(min(int(part), 0xFFFF)) for part in f"{version}.0.0.0".split(".")[:4]]
    texts = {"title": game.title, "version": version, "file": game.executable.name}
    return _RESOURCES.format(numbers=",".join(numbers), **{key: _literal(text) for key, text in texts.items()})


def _literal(text: str) -> str:
    """All in escapes, so that neither quotes nor a code page can change it."""
    units = struct.iter_unpack("<H", text.encode("utf-16-le", errors="replace"))
    return 'L"' + "".join(f"\\x{unit:04x}" for (unit,) in units) + '"'
