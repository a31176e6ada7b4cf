"""Waits for edits, builds what each needs, and passes it on."""

import gc
import os
import select
from collections.abc import Sequence
from pathlib import Path

from ..package.steps import say
from . import reports
from .echoes import Echoes
from .generator import C_SUFFIXES, Generator
from .project import Game, Project
from .swaps import Swaps
from .tools import Mistake
from .watcher import Change, Watcher, changed_since, is_under

_SECONDS_BETWEEN_LOOKS = 0.5  # at whether the game is alive, since a child of its own may hold its socket open
_YAML = (".yaml", ".yml")


class _GameEnded(Exception):
    pass


class Session:
    def __init__(
        self, source: Path, folder: Path, chosen: str | None, settings: Sequence[str], flags: Sequence[str]
    ) -> None:
        self._project = Project(source, folder, chosen, settings, self._wait_for)
        self._generator = Generator()
        self._swaps = Swaps(flags, self._generator)
        self._watcher = Watcher(self._matters)
        self._echoes = Echoes(folder / "troupe-last-build-end")
        self._stamp = folder / "troupe-last-build"
        self._started = 0  # the stamp's time
        self._mistake = ""
        self._named: set[str] = set()  # by the mistake
        self._strays = ""
        self._fixed_parts: dict[str, int] = {}

    def run(self) -> int:
        """Gives the game's exit status."""
        try:
            self._start()
            while True:
                gc.collect()
                self._take_in(self._next_changes())
        except (_GameEnded, KeyboardInterrupt):
            pass
        finally:
            status = self._swaps.host.finish() if self._swaps.host else 130
        return status

    def _start(self) -> None:
        graph = self._project.graph
        if self._stamp.exists():
            graph.read()
            last = self._stamp.stat().st_mtime_ns
            graph.forget_what_comes_from(path for path in graph.inputs if changed_since(path, last))
        say(f"building {self._project.source}")
        self._update(assets=set(), repeats=True)

    def _wait_for(self, descriptor: int, seconds: float | None = None) -> bool:
        """Looks after the game until the descriptor can be read, or for about that long."""
        while True:
            host = self._swaps.host
            if host and host.has_ended:
                raise _GameEnded
            waited = [descriptor, host.descriptor] if host else [descriptor]
            ready = select.select(waited, [], [], _SECONDS_BETWEEN_LOOKS if seconds is None else seconds)[0]
            if host and host.descriptor in ready:
                self._swaps.listen()
            if descriptor in ready or seconds is not None:
                return descriptor in ready

    def _next_changes(self) -> dict[str, Change]:
        watcher = self._watcher
        while True:
            watcher.read()
            seconds = watcher.seconds_to_wait()
            if seconds != 0:
                self._wait_for(watcher.descriptor, seconds)
            elif changes := self._echoes.without_echoes(watcher.take(), trusts=not self._mistake):
                return changes

    def _asset_name(self, path: str) -> str:
        game = self._project.game
        name = path[len(game.assets) + 1 :] if game and game.assets and is_under(path, game.assets) else ""
        return "" if "/." in f"/{name}" or name.endswith("~") else name

    def _is_source(self, path: str) -> bool:
        schemas = self._project.game.schemas if self._project.game else []
        if path in self._project.graph.inputs or path in self._named or path in schemas:
            return True
        return _is_shown(path, _YAML) and any(is_under(path, folder) for folder in schemas)

    def _matters(self, path: str, is_new: bool) -> bool:
        if self._is_source(path) or self._asset_name(path) or _is_shown(path, C_SUFFIXES):
            return True
        # Nothing says which file a failed build lacked.
        return bool(self._mistake) and _is_shown(path, ("",) if is_new else ("CMakeLists.txt", ".cmake", *_YAML))

    def _take_in(self, changes: dict[str, Change]) -> None:
        project = self._project
        come_or_gone = [path for path, change in changes.items() if not all(change)]
        assets = {self._asset_name(path) for path, change in changes.items() if change.exists} - {""}
        has_source = any(map(self._is_source, changes))
        may_mend = self._mistake and not all(map(self._asset_name, changes))
        if not (has_source or come_or_gone or may_mend):
            self._swaps.give_assets(assets)
            return
        has_other_c = any(path.endswith(C_SUFFIXES) for path in come_or_gone)
        if has_other_c or not project.graph.configure_inputs.isdisjoint(changes):
            project.needs_configuring = True
        project.graph.forget_what_comes_from(changes)
        self._update(assets, repeats=has_source)

    def _update(self, assets: set[str], repeats: bool) -> None:
        """`repeats` is whether a mistake that still stands is worth printing again."""
        self._stamp.touch()
        self._started = self._stamp.stat().st_mtime_ns
        self._watcher.watch([str(self._project.source)], [], self._started)
        self._swaps.tell(building=True)
        earlier, self._mistake = self._mistake, ""
        try:
            is_new = self._swaps.give_module(self._build(), assets)
        except (Mistake, OSError) as mistake:  # a full disk can be put right, too
            if not (self._swaps.host or isinstance(mistake, Mistake)):
                raise
            text = str(mistake) if isinstance(mistake, Mistake) else f"error: {mistake}\n"
            self._mistake = reports.name_broken_promises(text)
            self._swaps.tell(error=reports.for_picture(self._mistake, self._project.source))
            self._swaps.give_assets(assets)
            if repeats or self._mistake != earlier:
                reports.show(self._mistake)
                self._report_strays()
                say("the old game runs on" if self._swaps.host else "the game will start once this is put right")
        else:
            if earlier and not is_new:
                say("the mistake is gone, and the game is as it was")
            self._report_strays()
        self._learn_inputs()

    def _build(self) -> Game:
        project = self._project
        game, warnings = project.configure()
        reports.show(warnings)
        trees = [*game.source_folders, *filter(os.path.isdir, game.schemas), *filter(None, [game.assets])]
        self._watcher.watch(trees, map(os.path.dirname, game.schemas), self._started)
        if game.schemas_target:
            reports.show(project.build.build(game.schemas_target))
        generated, warnings = self._generator.generate(game)
        reports.show(warnings)
        project.graph.forget_what_comes_from(generated)
        reports.show(project.build.build(f"{game.target}_troupe_module", shows_progress=not self._swaps.host))
        reports.show(project.run_link_steps(game))
        self._generator.check_assets(game)
        return game

    def _report_strays(self) -> None:
        strays = self._generator.strays(self._project.game) if self._project.game else []
        text = "".join(each.render(colour=True) for each in strays)
        if text != self._strays:
            reports.show(text)
        self._strays = text
        # These would fail an ordinary build.
        errors = "".join(each.render(colour=False) for each in strays if each.severity == "error")
        if errors and not self._mistake:
            self._swaps.tell(error=reports.for_picture(errors, self._project.source))

    def _learn_inputs(self) -> None:
        graph, game = self._project.graph, self._project.game
        graph.read()
        build_folder = str(self._project.build.folder)
        self._named = {path for path in reports.files_named(self._mistake) if not is_under(path, build_folder)}
        folders = {os.path.dirname(path) for path in graph.inputs | self._named}
        if game:
            folders.update(path for path in game.include_folders if not is_under(path, build_folder))
        self._watcher.watch([], folders, self._started)
        self._echoes.end_build()
        if game and self._swaps.host and not self._mistake:
            own = {os.path.realpath(path) for path in game.shared_libraries}
            others = [path for path in graph.shared_libraries_of(str(game.module)) if os.path.realpath(path) not in own]
            self._warn_of_fixed_parts([str(game.host), *others])

    def _warn_of_fixed_parts(self, paths: list[str]) -> None:
        for path in filter(os.path.exists, paths):
            written = os.stat(path).st_mtime_ns
            if self._fixed_parts.get(path, written) != written:
                what = "a shared library" if ".so" in os.path.basename(path) else "the runtime"
                say(f"warning: {what} has changed, which a running game cannot take in; start again to have it")
            self._fixed_parts[path] = written


def _is_shown(path: str, suffixes: tuple[str, ...]) -> bool:
    """Editors keep their own files under hidden names, or with a mark at the end."""
    name = os.path.basename(path)
    return name.endswith(suffixes) and not name.startswith(".") and not name.endswith(("~", "#"))
