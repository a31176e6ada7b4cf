"""Troupe after `cmake --install`."""

import re
import shutil

from consumer import FIND, MAKE, PREAMBLE, ROOT, STRICT, BothGames, run, without_libraries


def build_with_no_warning(project, compiler, flags, **how):
    # Warnings in system headers are hidden, and Troupe's must not need that.
    options = [f"-DCMAKE_C_COMPILER={compiler}", f"-DCMAKE_C_FLAGS={flags}", "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON"]
    output = project.configure(*options, **how) + project.build()
    assert "warning:" not in output.lower() and "CMake Warning" not in output


def test_both_games_build_unchanged_with_gcc_and_ninja_and_play(tmp_path, prefix):
    games = BothGames(tmp_path, prefix / "bin/troupe", prefix)
    build_with_no_warning(games, "gcc", f"{STRICT} -O2")
    games.assert_both_play()
    games.assert_another_build_does_nothing()


def test_rally_builds_on_its_own_with_clang_and_make_and_plays(project):
    build_with_no_warning(project, "clang", STRICT, generator=MAKE)
    project.assert_rally_plays_to_the_end("rally")


def test_it_makes_the_same_new_game_as_the_checkout(prefix, tmp_path):
    def new_game(troupe, folder):
        run(troupe, "new", folder / "game")
        return {path.relative_to(folder) for path in folder.rglob("*")}

    for name in "ab":
        (tmp_path / name).mkdir()
    assert new_game(prefix / "bin/troupe", tmp_path / "a") == new_game(ROOT / "codegen/troupe", tmp_path / "b")


def test_the_pretty_printer_is_installed(prefix):
    scripts = {path.name for path in (ROOT / "codegen/gdb").glob("*.py")}
    assert scripts and scripts == {path.name for path in (prefix / "share/troupe/gdb").glob("*.py")}


def test_code_from_another_version_of_the_generator_fails_with_one_error(prefix, tmp_path):
    other = shutil.copytree(prefix / "share/troupe", tmp_path / "other")
    module = other / "codegen/troupe_codegen/__init__.py"
    module.write_text(re.sub(r'VERSION = ".*"', 'VERSION = "99.0.0"', module.read_text()))
    run(other / "codegen/troupe", "generate", ROOT / "examples/rally/schema", "--out", tmp_path / "out")

    flags = ["-DCGLM_ALL_UNALIGNED", "-DCGLM_USE_ANONYMOUS_STRUCT=1", f"-I{prefix}/include", f"-I{tmp_path}/out"]
    flags.append(f"-I{prefix}/include/troupe/libraries")
    for compiler, source in (("gcc", tmp_path / "out/rally.gen.c"), ("clang", ROOT / "examples/rally/src/rally.c")):
        output = run(compiler, "-fsyntax-only", *flags, source, succeeds=False)
        assert output.count("error:") == 1 and "generated for Troupe 99.0.0" in output


def test_the_command_in_bin_checks_a_schema(prefix, tmp_path):
    run(prefix / "bin/troupe", "check", ROOT / "examples/rally/schema")
    broken = tmp_path / "broken.yaml"
    broken.write_text("classes:\n  Ship: { extends: Pwan }\n")
    assert "broken.yaml:2:" in run(prefix / "bin/troupe", "check", broken, succeeds=False)


def test_no_installed_cmake_file_names_the_checkout_or_the_first_prefix(prefix):
    files = list(prefix.rglob("*.cmake"))
    assert files
    for path in files:
        assert str(ROOT) not in path.read_text() and "first prefix" not in path.read_text(), path


def test_a_missing_library_is_named_with_its_package(project, tmp_path):
    output = project.configure(env=without_libraries(tmp_path / "libraries", "jansson"), succeeds=False)
    assert "the library jansson" in output and "apt-get install libjansson-dev" in output


def test_a_missing_python_module_is_named_with_its_package(project):
    hidden = project.write("hidden/jinja2.py", "raise ImportError\n")
    output = project.configure(env={"PYTHONPATH": str(hidden.parent)}, succeeds=False)
    assert "apt-get install python3-jinja2" in output and "python3-yaml" not in output


def test_the_package_can_be_found_twice_but_not_at_another_version(project):
    project.write("CMakeLists.txt", PREAMBLE + FIND + FIND)
    project.configure()
    project.write("CMakeLists.txt", PREAMBLE + "find_package(Troupe 99 REQUIRED)\n")
    assert 'requested version "99"' in project.configure(succeeds=False)
