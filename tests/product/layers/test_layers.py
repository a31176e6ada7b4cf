"""No folder of runtime/ uses one above it, by an include or by a linked symbol."""

import os
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[3]
RUNTIME = ROOT / "runtime"

# Lowest first. The folders of one string use none of each other. A subfolder that is not named is part of its parent.
LAYERS = [
    *("base", "os", "object", "geometry", "content", "world", "systems", "engine"),
    *(
        "state",
        "state/snapshot",
        "state/settings",
        "state/save",
        "state/replay",
        "core",
        "net",
        "assets",
        "render audio platform",
        "app",
        "live",
    ),
]
# The folders of systems/ are in the order of runtime/core/systems.c.
# Whatever the other files of schema/ declare belongs to a feature.
KERNEL_SCHEMAS = ("object", "actor", "match", "world")
MOST_FILES = 55
PLATFORM_MACRO = re.compile(
    r"\b_*(WIN32|WIN64|WINDOWS|MINGW\d*|CYGWIN|MSC_VER|EMSCRIPTEN|wasm\d*|wasi|linux|unix|APPLE|MACH|ANDROID|\w*BSD"
    r"|GLIBC|ELF|POSIX_VERSION)_*\b"
)


def system_folders():
    listed = re.findall(r"^\s*&tr_(\w+)_system,", (RUNTIME / "core/systems.c").read_text(), re.MULTILINE)
    return [f"systems/{name}" for name in listed]


@pytest.fixture(scope="module")
def ranks():
    at = LAYERS.index("systems")
    layers = [*LAYERS[:at], *system_folders(), *LAYERS[at + 1 :]]
    return {folder: rank for rank, layer in enumerate(layers) for folder in layer.split()}


def layer_of(path):
    """The layer of a file, given by its path from runtime/."""
    return "/".join(path.parent.parts[: 2 if path.parts[0] in ("systems", "state") else 1])


def sources():
    """Paths from runtime/. The public headers declare what every layer defines, so the symbols judge their use."""
    paths = sorted(path.relative_to(RUNTIME) for path in RUNTIME.rglob("*.[ch]"))
    return [path for path in paths if path.parts[0] != "include"]


def includes():
    """(file, included file, what is written) for each include of the runtime's private files."""
    for path in sorted(RUNTIME.rglob("*.[ch]")):
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.MULTILINE):
            found = [each.resolve() for each in (path.parent / name, RUNTIME / name) if each.is_file()]
            if found and found[0].is_relative_to(RUNTIME) and not found[0].is_relative_to(RUNTIME / "include"):
                yield path.relative_to(RUNTIME), found[0].relative_to(RUNTIME), f"#include {name}"


def links():
    """(file, defining file, symbol) for each symbol that one source takes from another."""
    files = {}
    for name in Path(os.environ["OBJECTS"]).read_text().splitlines():
        source = Path(re.sub(r".*\.dir/", "", name)).with_suffix("")
        # The rest is generated: the schema's data, the font, the shaders and the GL loader.
        if (RUNTIME / source).is_file():
            files[name] = source
    listing = subprocess.run([os.environ["NM"], "-APg", *files], capture_output=True, text=True, check=True).stdout
    symbols = [(files[name], *rest) for name, *rest in re.findall(r"^(.+): (\S+) (\w)", listing, re.MULTILINE)]
    homes = {symbol: source for source, symbol, kind in symbols if kind not in "Uwv"}
    return [(source, homes[symbol], symbol) for source, symbol, kind in symbols if kind in "Uwv" and symbol in homes]


def upward(uses, ranks):
    """A line for each use of a folder that is neither the user's own nor below it."""
    lines = []
    for user, used, what in uses:
        low, high = layer_of(user), layer_of(used)
        if low != high and not (low in ranks and high in ranks and ranks[high] < ranks[low]):
            lines.append(f"{user} uses {used}: {what}")
    return lines


def assert_none(lines, advice):
    if lines:
        pytest.fail("\n".join([f"{advice}:", *lines]), pytrace=False)


def test_every_folder_has_its_place(ranks):
    unknown = sorted({f"runtime/{layer_of(path)}" for path in sources() if layer_of(path) not in ranks})
    assert_none(unknown, "Add a system to runtime/core/systems.c, or another folder to LAYERS")


@pytest.mark.parametrize("uses", [includes, links])
def test_no_folder_uses_one_above_it(uses, ranks):
    found = list(uses())
    assert {("world", "object"), ("app", "base")} <= {(layer_of(user), layer_of(used)) for user, used, _ in found}
    assert_none(upward(found, ranks), "A folder may use only those below it")


@pytest.mark.parametrize(
    ("user", "used", "is_refused"),
    [
        ("world/a.c", "systems/sound/b.h", True),
        ("systems/collision/a.c", "systems/character/b.c", True),
        ("state/a.c", "state/save/b.c", True),
        ("render/screen/a.c", "audio/b.c", True),
        ("include/troupe/a.h", "base/b.h", True),
        ("state/save/a.c", "state/b.c", False),
        ("app/a.c", "app/overlay/b.c", False),
    ],
)
def test_the_rule_refuses_what_it_should(ranks, user, used, is_refused):
    assert bool(upward([(Path(user), Path(used), "")], ranks)) == is_refused


def test_the_kernel_names_no_system_and_no_feature_class():
    names = [f"tr_{folder.removeprefix('systems/')}_system" for folder in system_folders()]
    for path in (ROOT / "schema").glob("*.yaml"):
        if path.stem not in KERNEL_SCHEMAS:
            declared = yaml.safe_load(path.read_text())
            names += [f"Tr{name}(?:_\\w+)?" for kind in ("classes", "events") for name in declared.get(kind, ())]
    assert any("ColliderComponent" in name for name in names)
    pattern = re.compile(rf"\b(?:{'|'.join(names)})\b")
    kernel = [path for path in sources() if layer_of(path) == "world"]
    named = [f"{path}: {name}" for path in kernel for name in pattern.findall((RUNTIME / path).read_text())]
    assert_none(named, "Let the system ask for a hook of world/system.h")


def platform_conditions(text):
    conditions = re.findall(r"^[ \t]*#[ \t]*(?:el)?if.*", text.replace("\\\n", " "), re.MULTILINE)
    return [line.strip() for line in conditions if PLATFORM_MACRO.search(line)]


def test_only_os_and_platform_ask_which_platform_it_is():
    paths = [path for top in ("runtime", "generated", "codegen", "examples") for path in (ROOT / top).rglob("*")]
    paths = [path for path in paths if path.suffix in (".c", ".h", ".cpp", ".inc", ".j2", ".in")]
    free = (RUNTIME / "os", RUNTIME / "platform")
    found = {
        path: platform_conditions(path.read_text()) for path in paths if "build" not in path.relative_to(ROOT).parts
    }
    assert any(lines for path, lines in found.items() if path.is_relative_to(free[0]))
    lines = [f"{path}: {line}" for path in found if not any(map(path.is_relative_to, free)) for line in found[path]]
    assert_none(lines, "Give each platform a whole file in runtime/os/ or runtime/platform/")


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ("#ifdef _WIN32", True),
        ("  # ifndef __EMSCRIPTEN__", True),
        ("#elif defined(A) || \\\n    defined(__linux__)", True),
        ("#if TARGET_OS_MAC || __APPLE__", True),
        ("#ifndef TR_PLATFORM_WINDOW_H", False),
        ("#if defined(__GNUC__) && defined(__SSE2__)", False),
    ],
)
def test_a_platforms_condition_is_told_from_others(text, is_refused):
    assert bool(platform_conditions(text)) == is_refused


def test_no_folder_is_crowded():
    tops = ("cmake", "codegen", "docs", "examples", "runtime", "schema", "tests")
    files = [path.relative_to(ROOT) for top in tops for path in (ROOT / top).rglob("*") if path.is_file()]
    counts = Counter(path.parent for path in files if not {"build", "__pycache__"} & set(path.parts))
    assert_none([f"{folder}: {count} files" for folder, count in counts.items() if count > MOST_FILES], "Split")
