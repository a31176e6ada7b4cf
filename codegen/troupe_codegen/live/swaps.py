"""Gives the host each change, and answers what the host asks."""

import json
import os
import shutil
from collections import deque
from collections.abc import Collection, Sequence
from pathlib import Path

from ..package.steps import say
from ..writeback import Writer
from .field_notes import field_notes
from .generator import Generator
from .host import Host
from .libraries import SharedLibraries
from .project import Game


class Swaps:
    """Until the first module there is no host, and nothing is sent."""

    def __init__(self, flags: Sequence[str], generator: Generator) -> None:
        self.host: Host | None = None
        self._flags = flags
        self._generator = generator
        self._writer = Writer(generator.framework)
        self._libraries = SharedLibraries()
        self._module = b""
        self._count = 0
        self._noted: dict[str, bytes] = {}  # the files that the host has the notes of
        # The schema's files: of the game that is running, and then of each change that the host has yet to answer.
        self._files: deque[dict[str, bytes]] = deque([{}])

    def tell(self, **message: object) -> None:
        if self.host:
            self.host.send(message)

    def give_assets(self, assets: Collection[str]) -> None:
        if self.host and assets:
            self._files.append(self._files[-1])
            self.tell(assets=sorted(assets))

    def give_module(self, game: Game, assets: Collection[str]) -> bool:
        """Gives whether it differs from the last."""
        copies = game.work / "copies"
        if not self.host:
            shutil.rmtree(copies, ignore_errors=True)
            assets = ()
            say(f"starting {game.target}; it takes in each file that you save, until Ctrl-C")
        copies.mkdir(exist_ok=True)
        _link_assets(self.host.program if self.host else game.host, game.assets)
        self.host = self.host or Host(game.host, self._flags)
        if self._generator.schema and self._generator.files is not self._noted:
            self._noted = self._generator.files
            self.tell(notes=field_notes(self._generator.schema))

        module = self._libraries.bind(game.module.read_bytes(), game.shared_libraries)
        if module == self._module:
            self._files[-1] = self._generator.files
            self.tell(error="")
            self.give_assets(assets)
            return False
        self._count += 1
        copy = copies / f"{game.target}-{self._count}.so"
        copy.write_bytes(module)
        self._module = module
        self._files.append(self._generator.files)
        self.tell(load=str(copy), assets=sorted(assets))
        return True

    def listen(self) -> None:
        """For when the host's descriptor can be read."""
        assert self.host
        for message in self.host.receive():
            if os.environ.get("TROUPE_DEBUG"):
                say(f"the host says {json.dumps(message)}")
            if "taken" in message and len(self._files) > 1:
                self._files.popleft()
            elif "refused" in message and len(self._files) > 1:
                del self._files[1]
                self._module = b""
            elif "edit" in message:
                self.tell(edited=self._write_back(message["edit"]))

    def _write_back(self, edit: dict[str, object]) -> object:
        try:
            return self._writer.apply(edit, {Path(path): data for path, data in self._files[0].items()})
        except Exception as error:  # a fault of ours must not cost the game its place
            return {"id": edit.get("id"), "ok": False, "message": f"internal error: {error!r}"}


def _link_assets(program: Path, folder: str) -> None:
    link = Path(f"{program}.assets")
    if not (link.is_symlink() and str(link.readlink()) == folder):
        link.unlink(missing_ok=True)
        if folder:
            link.symlink_to(folder)
