"""What a build makes from what, as Ninja or Make has it."""

import contextlib
import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..package.cache import cache_folder
from .watcher import is_under

_Rule = tuple[list[str], list[str]]  # outputs, inputs

_SYSTEM = ("/usr/include/", "/usr/lib/", "/usr/lib64/", "/usr/share/", "/usr/bin/", "/lib/")
# The generator's steps in the build of an executable, which `troupe dev` does not make.
_UNUSED = re.compile(r"\.troupe/|\.gen/troupe\.stamp$")
_NINJA_RULE = re.compile(r"^build ((?:\$.|[^$:\n])*): \S+(.*)", re.MULTILINE)
_NINJA_WORD = re.compile(r"(?:\$.|[^$ ])+")
_MAKE_RULE = re.compile(r"^([^\t#\n][^:\n]*):(?: (.*))?$", re.MULTILINE)
_MAKE_WORD = re.compile(r"(?:\\.|[^\\ ]+)+")


class Graph:
    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self.configure_inputs: set[str] = set()
        self._made_from: dict[str, set[str]] = {}
        self.inputs: set[str] = set()  # those that a person may edit
        self._rules: list[_Rule] = []
        self._read_at = 0

    def read(self) -> None:
        """After a build, which may have learnt of other headers."""
        ninja, make = Path(self._folder, "build.ninja"), Path(self._folder, "CMakeFiles/Makefile.cmake")
        main = ninja if ninja.exists() else make
        if not main.exists():
            return
        if self._read_at != (written := main.stat().st_mtime_ns):
            self._read_at = written
            self._rules = list(_ninja_rules(_text(ninja)) if main == ninja else self._make_rules(make))
        headers = self._ninja_headers() if main == ninja else self._make_headers()

        self.configure_inputs, self._made_from = set(), {}
        all_made = set()
        for outputs, inputs in (*self._rules, *headers):
            made = self._absolute(outputs)
            if outputs[0] in ("build.ninja", "Makefile"):
                self.configure_inputs |= self._absolute(inputs)
            elif inputs and not _UNUSED.search(outputs[0]):
                all_made |= made
                for path in self._absolute(inputs):
                    self._made_from.setdefault(path, set()).update(made)
        sources = (self._made_from.keys() - all_made) | self.configure_inputs
        cache = str(cache_folder())  # which holds this build, and the runtime
        self.inputs = {path for path in sources if not is_under(path, cache)}

    def forget_what_comes_from(self, changed: Iterable[str]) -> None:
        """A build tool goes by times, which miss an old file that is put back and an edit during a compile."""
        for path in changed:
            for made in self._made_from.get(path, ()):
                if is_under(made, self._folder):
                    with contextlib.suppress(OSError):
                        os.remove(made)

    def shared_libraries_of(self, module: str) -> list[str]:
        linked = (path for path, made in self._made_from.items() if module in made)
        return [path for path in linked if re.search(r"\.so[.\d]*$", path)]

    def _absolute(self, paths: Iterable[str]) -> set[str]:
        return {os.path.normpath(os.path.join(self._folder, path)) for path in paths if not path.startswith(_SYSTEM)}

    def _ninja_headers(self) -> Iterator[_Rule]:
        listing = subprocess.run(["ninja", "-t", "deps"], cwd=self._folder, capture_output=True, check=False).stdout
        for block in os.fsdecode(listing).strip("\n").split("\n\n"):
            head, *headers = block.split("\n    ")
            output = head.rpartition(": #deps")[0]
            # Ninja cuts a path in two at a character such as ' or &, so the compiler's own list is better.
            own_list = Path(self._folder, f"{output}.d")
            yield [output], _inputs_listed(own_list) if own_list.exists() else headers

    def _make_rules(self, main: Path) -> Iterator[_Rule]:
        depends = _text(main).partition("set(CMAKE_MAKEFILE_DEPENDS")[2].partition("\n  )")[0]
        yield ["Makefile"], re.findall(r'"(.*)"', depends)
        for path in Path(self._folder).rglob("build.make"):
            yield from _rules_of_makefile(_text(path))

    def _make_headers(self) -> Iterator[_Rule]:
        for path in Path(self._folder).rglob("*.d"):
            if path.name.endswith((".o.d", "ch.d")):
                yield [str(path.with_suffix(""))], _inputs_listed(path)


def _text(path: Path) -> str:
    return os.fsdecode(path.read_bytes())


def _inputs_listed(depfile: Path) -> list[str]:
    return [path for _, inputs in _rules_of_makefile(_text(depfile)) for path in inputs]


def _ninja_rules(text: str) -> Iterator[_Rule]:
    def words(part: str) -> list[str]:
        found = _NINJA_WORD.findall(part.replace("${cmake_ninja_workdir}", ""))
        return [re.sub(r"\$(.)", r"\1", word) for word in found if word != "|"]

    for outputs, inputs in _NINJA_RULE.findall(text):
        yield words(outputs), words(inputs.partition(" || ")[0])


def _rules_of_makefile(text: str) -> Iterator[_Rule]:
    def words(part: str) -> list[str]:
        found = _MAKE_WORD.findall(part.replace("$(EQUALS)", "=").replace("$$", "$"))
        return [re.sub(r"\\(.)", r"\1", word) if "\\" in word else word for word in found]

    for outputs, inputs in _MAKE_RULE.findall(text.replace("\\\n", " ")):
        if made := words(outputs):
            yield made, words(inputs)
