"""Windows 10 and later on x86-64."""

import re
import shutil
import struct
from pathlib import Path

from ..cli.files import CommandError
from .cache import write_if_different
from .steps import say
from .target import Game, Notice
from .windows_resources import LARGEST_ICON, resources
from .zig import ZigTarget

_HERE = Path(__file__).parent
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_DEVICE = r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)"
# Surrogates stand for bytes that are not UTF-8.
_UNFIT_NAME = re.compile(rf'^{_DEVICE}|[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$', re.IGNORECASE)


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

    def prepare(self, work: Path) -> None:
        if not (work / "game.res").exists():
            _write_resources(work, None, {})

    def adapt(self, game: Game) -> bool:
        texts = {"FileDescription": game.title, "OriginalFilename": game.executable.name, "ProductName": game.title}
        return _write_resources(game.work, game.icon, texts)

    def stage(self, game: Game, folder: Path) -> None:
        shutil.copy(game.executable, folder)
        if game.assets:
            shutil.copytree(game.assets, folder / "assets")
        check_names(folder)


def _write_resources(work: Path, icon: Path | None, texts: dict[str, str]) -> bool:
    picture = read_icon(icon or _HERE / "default_icon.png")
    version = (work / "version.txt").read_text() or "0.0.0"
    # It makes arguments, variables and the paths of a game's own fopen UTF-8.
    manifest = (_HERE / "windows.manifest").read_bytes()
    return write_if_different(work / "game.res", resources(*picture, version, texts, manifest))


def read_icon(path: Path) -> tuple[bytes, tuple[int, int]]:
    png = path.read_bytes()
    if not png.startswith(_PNG_START) or len(png) < len(_PNG_START) + 8:
        raise CommandError(f"the icon {path} is not a PNG picture")
    width, height = struct.unpack_from(">II", png, len(_PNG_START))
    if width != height or width > LARGEST_ICON:
        say(f"note: the icon {path} is {width} by {height} pixels; Windows expects a square of at most {LARGEST_ICON}")
    return png, (width, height)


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
