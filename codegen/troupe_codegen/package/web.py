"""The browser: the game as WebAssembly, its assets in one file, and the page in page/ that starts them."""

import hashlib
import shutil
from pathlib import Path

import jinja2

from .target import Game, Notice, Target
from .tools import Tool, need

EMSCRIPTEN = Tool("emscripten", "4.0.9", "emcc", "--version", r"\) 4\.0\.\d+", "2 GB", "https://emscripten.org/")
BINARYEN = Tool(
    "binaryen", "121", "wasm-opt", "--version", r"version 12[1-3]\b", "50 MB", "https://github.com/WebAssembly/binaryen"
)

_PAGE = Path(__file__).parent / "page"
_SCRIPTS = ("flags.js", "download.js", "store.js", "start.js")


class Web(Target):
    name = "web"
    archive_suffix = ".zip"
    unpacks_into_folder = False

    def __init__(self) -> None:
        self.root = need(EMSCRIPTEN).resolve().parent
        # conda-forge's Emscripten comes with a Binaryen that is too old to optimise what it compiles.
        is_condas = (self.root.parent.parent / "conda-meta").is_dir()
        self.binaryen = need(BINARYEN).resolve().parent.parent if is_condas else None

    def environment(self) -> dict[str, str]:
        return {"TROUPE_EMSCRIPTEN": str(self.root)} | (
            {"EM_BINARYEN_ROOT": str(self.binaryen)} if self.binaryen else {}
        )

    def notices(self) -> list[Notice]:
        llvm = "LLVM's libc++, libc++abi and compiler-rt: Apache-2.0 WITH LLVM-exception"
        return [
            Notice("emscripten", "Emscripten's runtime: MIT", self.root / "LICENSE"),
            Notice(
                "emscripten-musl", "musl, as Emscripten's C library: MIT", self.root / "system/lib/libc/musl/COPYRIGHT"
            ),
            Notice("llvm", llvm, self.root / "system/lib/libcxx/LICENSE.TXT"),
        ]

    def stage(self, game: Game, folder: Path) -> None:
        shutil.copyfile(game.executable, folder / "game.js")
        shutil.copyfile(game.executable.with_suffix(".wasm"), folder / "game.wasm")
        (folder / "page.js").write_bytes(b"\n".join((_PAGE / name).read_bytes() for name in _SCRIPTS))
        assets = _join_assets(game.assets, folder / "game.data")
        icon = Path(shutil.copyfile(game.icon, folder / f"icon{game.icon.suffix}")) if game.icon else None
        manifest = {
            "name": game.schema_name,
            "code": _describe(folder / "game.wasm"),
            "data": _describe(folder / "game.data") if assets else None,
            "assets": assets,
        }
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(_PAGE), autoescape=True, keep_trailing_newline=True
        )
        page = templates.get_template("index.html").render(
            title=game.title,
            icon=icon and _address(icon),
            manifest=manifest,
            scripts=[_address(folder / name) for name in ("game.js", "page.js")],
        )
        (folder / "index.html").write_text(page, encoding="utf-8")


def _join_assets(assets: Path | None, joined: Path) -> list[tuple[str, int]]:
    """Gives each name and size, in order. As one file they pass a host's limits on the number and names of files."""
    if not assets or not (files := sorted(path for path in assets.rglob("*") if path.is_file())):
        return []
    with joined.open("wb") as out:
        return [(path.relative_to(assets).as_posix(), out.write(path.read_bytes())) for path in files]


def _address(file: Path) -> str:
    """It changes with the content, so that a browser's cache cannot mix two releases."""
    return f"{file.name}?{hashlib.sha256(file.read_bytes()).hexdigest()[:12]}"


def _describe(file: Path) -> dict[str, str | int]:
    return {"address": _address(file), "size": file.stat().st_size}
