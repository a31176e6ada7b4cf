import contextlib
import os

import pytest
from terminal import ROOT, Terminal

from troupe_codegen.cli import main

SCHEMA = """\
game: { name: fleet, start_level: sea }
events: { ShipSunk: { fields: { bounty: int } }, Storm: { fields: { force: int } } }
classes:
  Ship:
    extends: Pawn
    overrides: [begin_play]
    methods: { fire: { params: { power: float }, returns: bool } }
    listens: [ShipSunk]
  ShipYard: { extends: Actor }
levels: { sea: { mode: GameMode, load: true }, port: { mode: GameMode } }
"""


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed troupe")
    Terminal(folder, folder).run('"$CMAKE" --install "$TROUPE_BUILD" --config "$TROUPE_CONFIG" --prefix "$PWD"')
    return folder


@pytest.fixture
def installed(tmp_path, prefix):
    with contextlib.closing(Terminal(tmp_path, prefix / "bin")) as terminal:
        yield terminal


@pytest.fixture
def checkout(tmp_path):
    return Terminal(tmp_path, ROOT / "codegen")


@pytest.fixture
def stubs(tmp_path, capsys):
    """Runs `troupe stubs` on one C file, and gives its status, output and errors."""

    def run(source, *flags):
        (tmp_path / "fleet.yaml").write_text(SCHEMA)
        (tmp_path / "ship.c").write_bytes(os.fsencode(source))
        status = main(["stubs", str(tmp_path / "fleet.yaml"), "--sources", str(tmp_path), *flags])
        return status, *capsys.readouterr()

    return run
