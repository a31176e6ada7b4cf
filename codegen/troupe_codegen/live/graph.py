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
# The generator's steps in the build of an executable, which no edit waits for.
_UNUSED = re.compile(r"\.troupe/|\.gen/troupe\.stamp$")
_NINJA_RULE = re.compile(r"^build ((?:\$.|[^$:\n])*): \S+(.*)", re.MULTILINE)
_NINJA_WORD = re.compile(r"(?:\$.|[^$ ])+")
_NINJA_STEP = re.compile(r"^  (?:PRE_LINK|POST_BUILD) = (?!:$)(.*)", re.MULTILINE)
_MAKE_STEP = re.compile(r"^\t(?!.* -E cmake_(?:echo_color|link_script) )(.*)", re.MULTILINE)
_MAKE_RULE = re.compile(r"^([^\t#\n][^:\n]*):(?: (.*))?$", re.MULTILINE)
_MAKE_WORD = re.compile(r"(?:\\.|[^\\ ]+)+")


class Graph:
    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._ninja_file = folder / "build.ninja"
        self.configure_inputs: set[str] = set()
        self._made_from: dict[str, set[str]] = {}
        self.inputs: set[str] = set()  # those that a person may edit
        self._rules: list[_Rule] = []
        self._link_steps: dict[str, list[str]] = {}
        self._read_at = 0

    def read(self) -> None:
        """After a build, which may have learnt of other headers."""
        self._read_rules()
        headers = self._ninja_headers() if self._ninja_file.exists() else self._make_headers()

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

    def link_steps_of(self, program: str) -> list[str]:
        """Its PRE_BUILD, PRE_LINK and POST_BUILD commands, which CMake's own language cannot read back."""
        self._read_rules()
        return self._link_steps.get(os.path.normpath(program), [])

    def _read_rules(self) -> None:
        is_ninja = self._ninja_file.exists()
        main = self._ninja_file if is_ninja else Path(self._folder, "CMakeFiles/Makefile.cmake")
        if not main.exists() or self._read_at == (written := main.stat().st_mtime_ns):
            return
        self._read_at, self._link_steps = written, {}
        self._rules = [] if is_ninja else [_configure_rule(_text(main))]
        rules_in, step = (_ninja_rules, _NINJA_STEP) if is_ninja else (_rules_of_makefile, _MAKE_STEP)
        for path in [main] if is_ninja else Path(self._folder).rglob("build.make"):
            for paragraph in _text(path).split("\n\n"):
                rules = list(rules_in(paragraph))
                self._rules += rules
                if rules and (steps := step.findall(paragraph)):
                    self._link_steps.update(dict.fromkeys(self._absolute(rules[0][0]), steps))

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

    def _make_headers(self) -> Iterator[_Rule]:
        for path in Path(self._folder).rglob("*.d"):
            if path.name.endswith((".o.d", "ch.d")):
                yield [str(path.with_suffix(""))], _inputs_listed(path)


def _text(path: Path) -> str:
    return os.fsdecode(path.read_bytes())


def _configure_rule(text: str) -> _Rule:
    depends = text.partition("set(CMAKE_MAKEFILE_DEPENDS")[2].partition("\n  )")[0]
    return ["Makefile"], re.findall(r'"(.*)"', depends)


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
