"""The maths library and cglm give a game the same bits, however it is compiled."""

import os
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
GAME = HERE.parents[1] / "platforms/maths/src"
FLAGS = [*Path(os.environ["FLAGS"]).read_text().splitlines(), "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
# A change that moves these changes what games compute: see TR_SIMULATION_VERSION.
SUMS = "7cd2e81d840dd1ce 33261470e1571fc9 7df9c31b93e5c62a"
INEXACT = re.compile(
    r"_*(c?a?(sin|cos|tan)h?|atan2|sincos|c?exp(2|10|m1)?|c?log(2|10|1p)?|c?pow|cbrt|hypot|erfc?|[lt]gamma|[jy][01n]"
    r"|fma|fmin|fmax)[fl]?(_r|_finite)?"
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def symbols(option, *files):
    return set(re.findall(r"^(\S+) \w", run(os.environ["NM"], "-Pg", option, *files), re.MULTILINE))


def inexact_calls(*files):
    return sorted(filter(INEXACT.fullmatch, symbols("-u", *files)))


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("options", ["-O0 -std=c11", "-O3 -march=native -fno-math-errno"])
def test_every_build_gives_the_same_sums(compiler, options, tmp_path):
    sources = [HERE / "print_sums.c", *(GAME / name for name in ("plain.c", "generic.c", "vectors.c"))]
    run(compiler, *FLAGS, *options.split(), f"-I{GAME}", *sources, os.environ["MUSL"], "-lm", cwd=tmp_path)
    assert run(tmp_path / "a.out").strip() == SUMS
    assert not inexact_calls(tmp_path / "a.out", "--without-symbol-versions")


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("first", range(4))
def test_headers_come_in_any_order(compiler, first, tmp_path):
    headers = ["math.h", "tgmath.h", "cglm/cglm.h", "troupe/troupe.h"]
    includes = "".join(f"#include <{name}>\n" for name in headers[first:] + headers[:first])
    (tmp_path / "a.c").write_text(f"""#define _POSIX_C_SOURCE 200809L
{includes}#include <string.h>
#ifdef CGLM_SIMD
#error
#endif
char *posix(const char *text) {{ return strdup(text); }}
float folded(void) {{ return tanf(1) + (float)cbrt(3.0); }}
float paired(float x) {{ return sin(x) * cosf(x) + glm_ease_exp_in(x); }}
""")
    run(compiler, *FLAGS, "-std=c11", "-O2", "-c", "a.c", cwd=tmp_path)
    wanted = {"strdup", *(f"tr_libm_{name}" for name in ("tanf", "cbrt", "sinf", "cosf", "powf"))}
    assert symbols("-u", tmp_path / "a.o") == wanted


@pytest.mark.parametrize("part", ["MUSL", "CORE", "ASSETS", "GAME"])
def test_no_inexact_function_is_the_systems(part):
    files = os.environ[part].split("|")
    assert symbols("-u", *files) and not inexact_calls(*files)


def test_musl_defines_only_names_of_ours():
    defined = symbols("--defined-only", os.environ["MUSL"])
    assert "tr_libm_sincosf" in defined and all(name.startswith("tr_libm_") for name in defined)
