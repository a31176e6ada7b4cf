"""What a build tells of each game: Players.cmake's record of it, and the C that was generated for it."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cli.files import CommandError
from .runtime import ROOT
from .steps import run
from .target import Game

# As emit/templates/source/game.j2 writes it.
_GAME = re.compile(
    rb'\nconst TrGame (\w+)_game = \{\n.*\n +\.title = (".*"|\([^}]*\}),\n(?: +// Its icon is (".*")\.\n)?'
)


@dataclass(frozen=True)
class Record:
    target: str
    has_own_main: bool
    name: str
    executable: Path
    notices: Path
    work: Path
    asset_folders: list[Path]  # the first that exists counts
    generated_places: list[Path]  # files and folders


def read_record(path: Path) -> Record:
    head, assets, places = os.fsdecode(path.read_bytes()).split("\n\n", 2)
    main, name, executable, notices, work = head.split("\n")
    folders, generated = ([Path(line) for line in part.split("\n") if line] for part in (assets, places))
    return Record(path.name, main == "own", name, Path(executable), Path(notices), Path(work), folders, generated)


def choose(records: Sequence[Record], chosen: Sequence[str], source: Path) -> list[Record]:
    """Beside a troupe_add_game, a program with its own main is most likely a test or a tool."""
    names = [record.target for record in records]
    if not names:
        raise CommandError(
            f"the project in {source} has no game: it never calls troupe_add_game, and no executable links Troupe::app"
        )
    for name in chosen:
        if name not in names:
            raise CommandError(f"the project has no game '{name}'; choose from {', '.join(names)}")
    standard = [record for record in records if not record.has_own_main]
    wanted = [record for record in records if record.target in chosen] or standard or list(records)
    owners: dict[str, str] = {}
    for record in wanted:
        if (owner := owners.setdefault(record.name, record.target)) != record.target:
            raise CommandError(
                f"{owner} and {record.target} are both called '{record.name}', so they would share one archive\n"
                "Choose one with --game, or give each its own OUTPUT_NAME."
            )
    return wanted


def built_game(record: Record) -> Game:
    """Only after the build, which may make the schema or the assets."""
    schema_name, title, icon_name = _identity(record)
    assets = next((folder for folder in record.asset_folders if folder.is_dir()), None)
    if assets and record.has_own_main:
        # The project's own folder may hold links and hidden files.
        script = ROOT / "codegen/cmake/place_assets.py"
        run([sys.executable, script, record.work / "assets", assets], os.environ, f"could not copy {assets}")
        assets = record.work / "assets"
    icon = assets / icon_name if assets and icon_name else None
    if icon_name and not (icon and icon.is_file()):
        raise CommandError(f"the icon '{icon_name}' is not among the assets of {record.target}")
    return Game(record.name, schema_name, title, icon, record.executable, assets, record.notices, record.work)


def _identity(record: Record) -> tuple[str, str, str]:
    """The name, title and icon of its schema."""
    for file in _generated_files(record.generated_places):
        if found := _GAME.search(file.read_bytes()):
            return found[1].decode(), _text_of(found[2]), _text_of(found[3] or b'""')
    raise CommandError(
        f"cannot tell which game {record.target} is\nPut the NAME.gen.c of `troupe generate` among its sources."
    )


def _generated_files(places: Sequence[Path]) -> Iterator[Path]:
    for place in places:
        yield from [place] if place.is_file() else sorted(place.glob("*.gen.c"))


def _text_of(expression: bytes) -> str:
    """Undoes emit.text.string, which writes a long text as an array."""
    if expression.startswith(b'"'):
        escaped = re.sub(rb"(\\\\)|\\(\?)", rb"\1\2", expression[1:-1])
    else:
        escaped = b"".join(re.findall(rb"\\[0-7]+", expression)[:-1])
    return escaped.decode("unicode_escape").encode("latin-1").decode()
