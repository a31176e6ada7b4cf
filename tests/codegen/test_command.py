"""The `troupe` command and its launcher, as a shell sees them."""

import os
import pty
import shutil
import subprocess
import sys

from conftest import GAME, ROOT, troupe

LAUNCHER = ROOT / "codegen/troupe"


def test_a_folder_is_searched_for_both_extensions_and_each_file_is_read_once(tmp_path):
    (tmp_path / "deep/er").mkdir(parents=True)
    (tmp_path / "game.yaml").write_text(GAME + "classes: { Boat: { extends: Ship } }")
    (tmp_path / "deep/er/ship.yml").write_text("classes: { Ship: { extends: Actor } }")
    (tmp_path / "deep/notes.txt").write_text("{")
    (tmp_path / "deep/.#ship.yaml").write_text("{")
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    done = troupe("check", tmp_path, tmp_path / "game.yaml")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_mistake_gives_status_1_and_writes_nothing(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME + "tags: 3")
    done = troupe("generate", "game.yaml", "--out", "out", cwd=tmp_path)
    assert done.returncode == 1 and done.stderr.startswith("game.yaml:3:7: error: ") and "\x1b" not in done.stderr
    assert not (tmp_path / "out").exists()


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
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "schema/extra.yaml").write_text("classes: { Extra: { extends: Actor } }")
    (tmp_path / "game.yaml").write_text(GAME + "classes: { Ship: { extends: Extra } }")
    assert subprocess.run([sys.executable, "codegen/troupe", "check", "game.yaml"], cwd=tmp_path).returncode == 0
