"""The `troupe` command and its launcher, as a shell sees them."""

import os
import pty
import resource
import shutil
import subprocess
import sys

import pytest
from conftest import GAME, ROOT, troupe

LAUNCHER = ROOT / "codegen/troupe"


def test_a_folder_is_searched_for_both_extensions_and_each_file_is_read_once(tmp_path):
    (tmp_path / "deep/er").mkdir(parents=True)
    (tmp_path / "game.yaml").write_text(GAME + "classes: { Boat: { extends: Ship } }")
    (tmp_path / "deep/er/ship.yml").write_text("classes: { Ship: { extends: Actor } }")
    (tmp_path / "deep/notes.txt").write_text("{")
    (tmp_path / "deep/.#ship.yaml").write_text("{")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/CMakeCache.txt").touch()
    (tmp_path / "build/CMakeConfigureLog.yaml").write_text("events: []")
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    done = troupe("check", tmp_path, tmp_path / "game.yaml")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_mistake_gives_status_1_and_writes_nothing(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME + "tags: 3")
    done = troupe("generate", "game.yaml", "--out", "out", cwd=tmp_path)
    assert done.returncode == 1 and done.stderr.startswith("game.yaml:3:7: error: ") and "\x1b" not in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_failed_write_leaves_the_previous_output_whole(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "out/demo.gen.c").mkdir(parents=True)
    (tmp_path / "out/demo.gen.h").write_text("old")
    assert "cannot write out/demo.gen.c" in troupe("generate", "game.yaml", "--out", "out", cwd=tmp_path).stderr
    assert (tmp_path / "out/demo.gen.h").read_text() == "old" and len(os.listdir(tmp_path / "out")) == 2


def test_renaming_the_game_removes_its_old_output_and_nothing_else(tmp_path):
    (tmp_path / "mine.gen.c").write_text("// Another tool made this.\n")
    for name in ("demo", "other"):
        (tmp_path / "game.yaml").write_text(GAME.replace("demo", name))
        assert troupe("generate", "game.yaml", "--out", ".", cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["game.yaml", "mine.gen.c", "other.gen.c", "other.gen.h"]


def test_a_file_gives_the_same_game_however_it_was_saved(tmp_path):
    text = GAME.replace("demo,", "demo, title: Café 船,") + "assets:\n    hull:\n       texture: a/b.png\n"
    windows = text.replace("\n", "\r\n").replace("a/b", "a\\b")
    sources = set()
    for encoding, saved in [("utf-8", text), ("utf-8-sig", windows), ("utf-16", windows), ("utf-32", text)]:
        folder = tmp_path / f"mes créations {encoding}"
        folder.mkdir()
        (folder / "game.yml").write_bytes(saved.encode(encoding))
        assert troupe("generate", folder, "--out", folder, env={"LC_ALL": "C", "PYTHONUTF8": "0"}).returncode == 0
        sources.add((folder / "demo.gen.c").read_bytes())
    assert len(sources) == 1 and "Café 船".encode() in sources.pop()


def many(pattern, count):
    return ", ".join(pattern.format(at, at + 1) for at in range(count))


PAST_A_LIMIT = {
    "nesting": "tags: " + "[" * 1_000_000,
    "inheritance": f"classes: {{ C0: {{ extends: Actor }}, {many('C{1}: {{ extends: C{0} }}', 8000)} }}",
    "arrays": f"classes:\n A: {{ extends: Actor, fields: {{ {many('a{}: {{ type: int, count: 4000000 }}', 99)} }} }}",
    "lists": "structs: { A: { fields: { a: { type: color, count: 99999 } } }, "
    f"B: {{ fields: {{ b: {{ type: list<A>, default: [{many('{{}}', 999)}] }} }} }} }}",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_schema_past_a_limit_is_refused_in_little_memory(limit, tmp_path):
    (tmp_path / "game.yaml").write_text(GAME + PAST_A_LIMIT[limit])
    done = troupe("check", tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (200 << 20,) * 2))
    assert done.returncode == 1 and "the limit of" in done.stderr


def test_a_terminal_gets_colour(tmp_path):
    (tmp_path / "game.yaml").write_text("{")
    screen, terminal = pty.openpty()
    subprocess.run([sys.executable, LAUNCHER, "check", tmp_path], stderr=terminal, env={"TERM": "xterm"}, check=False)
    shown = os.read(screen, 4096)
    os.close(screen), os.close(terminal)
    assert b"\x1b[1;31merror:" in shown


def test_a_path_that_cannot_be_used_is_named(tmp_path):
    assert "holds no .yaml" in troupe("check", tmp_path).stderr
    assert "cannot read gone.yaml: No such file" in troupe("check", "gone.yaml", cwd=tmp_path).stderr
    (tmp_path / "game.yaml").write_text(GAME)
    done = troupe("generate", "game.yaml", "--out", "game.yaml", cwd=tmp_path)
    assert done.returncode == 1 and "cannot write game.yaml/demo.gen.h" in done.stderr


def test_a_wrong_command_line_gives_status_2():
    assert [troupe(*each).returncode for each in ([], ["check"], ["generate", "a.yaml"], ["dance"])] == [2] * 4


def test_the_launcher_finds_a_python_with_the_modules_and_works_through_a_link(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "troupe").symlink_to(LAUNCHER)
    (tmp_path / "python3").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (tmp_path / "python3").chmod(0o755)
    # -S hides the installed modules from the first Python.
    command = [sys.executable, "-S", "troupe", "generate", "game.yaml", "--out", "."]
    assert subprocess.run(command, cwd=tmp_path, env={"PATH": str(tmp_path)}, check=False).returncode == 0
    assert (tmp_path / "demo.gen.h").exists()


def test_the_launcher_names_the_debian_package_that_is_missing(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['jinja2'] = None\n")
    done = troupe("--version", env={"PYTHONPATH": str(tmp_path), "PATH": ""})
    assert done.returncode == 1 and done.stderr.endswith("apt-get install python3-jinja2\n")


def test_a_copy_uses_the_framework_schema_beside_it(tmp_path):
    for folder in ("codegen", "schema"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "schema/extra.yaml").write_text("classes: { Extra: { extends: Actor } }")
    (tmp_path / "game.yaml").write_text(GAME + "classes: { Ship: { extends: Extra } }")
    assert subprocess.run([sys.executable, "codegen/troupe", "check", "game.yaml"], cwd=tmp_path).returncode == 0


def test_the_start_of_a_name_suggests_the_whole(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME + "classes: { A: { extends: Actor, components: { b: { type: Mesh } } } }")
    assert "did you mean 'MeshComponent'?" in troupe("check", tmp_path).stderr
