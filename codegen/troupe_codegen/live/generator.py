"""The generator, kept in memory between edits."""

import os
import sys

from ..check.asset_files import check_asset_files
from ..cli.files import CommandError, find_schemas, read_schema, remove_stale
from ..cli.loading import check_files, load_framework
from ..cli.stubs import scan_all
from ..diagnostics import Diagnostic, Diagnostics
from ..emit import emit_blocks
from ..model.schema import Schema
from ..package.cache import write_if_different
from ..sources.strays import find_strays
from .project import Game
from .tools import Mistake

C_SUFFIXES = (".c", ".h", ".inc", ".inl", ".cc", ".cpp", ".cxx", ".hpp")
_MODULE = (
    '// Written by troupe dev. Do not edit.\n#include "{0}.gen.c"\n\n{1}const TrGame *const tr_live_game = &{0}_game;\n'
)
_EXPORTED = '__attribute__((visibility("default"))) '


class Generator:
    def __init__(self) -> None:
        self.framework = load_framework()
        self.schema: Schema | None = None
        self.files: dict[str, bytes] = {}  # that the schema was read from
        self._game: Game | None = None

    def generate(self, game: Game) -> tuple[list[str], str]:
        """Gives the files that it changed, and the schema's warnings."""
        try:
            files = {path: read_schema(path) for path in find_schemas(game.schemas)}
        except CommandError as error:
            raise Mistake(f"error: {error}\n") from None
        if self.schema and files == self.files and game == self._game:
            return [], ""
        self.schema = None
        _forget_last_schema()
        diagnostics = Diagnostics()
        schema = check_files(files, self.framework, diagnostics)
        if not schema or not schema.game:
            raise Mistake(diagnostics.render(colour=True))

        texts = {game.generated / name: "".join(blocks) for name, blocks in emit_blocks(schema).items()}
        texts[game.work / "troupe-live.c"] = _MODULE.format(schema.game.name, _EXPORTED)
        changed = [str(path) for path, text in texts.items() if write_if_different(path, text.encode())]
        remove_stale(str(game.generated), {path.name for path in texts})
        self.schema, self.files, self._game = schema, files, game
        return changed, diagnostics.render(colour=True)

    def check_assets(self, game: Game) -> None:
        """After the build, which may make some."""
        assert self.schema
        diagnostics = Diagnostics()
        check_asset_files(self.schema, [game.assets] if game.assets else [], diagnostics)
        if diagnostics.error_count:
            raise Mistake(diagnostics.render(colour=True))

    def strays(self, game: Game) -> list[Diagnostic]:
        written = [path for path in game.given_sources if path.endswith(C_SUFFIXES) and os.path.exists(path)]
        try:
            return find_strays(self.schema, scan_all(written)) if self.schema else []
        except CommandError:
            return []  # a file has just gone, and another build follows


def _forget_last_schema() -> None:
    """The generator's modules remember answers for as long as they live, which keeps each schema alive too."""
    package = __name__.partition(".")[0]
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package}."):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()
