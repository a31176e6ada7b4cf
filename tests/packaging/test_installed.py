"""Troupe after `cmake --install`."""

import pytest
from consumer import FIND, PREAMBLE, ROOT, STRICT, only_libraries, run


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_rally_builds_unchanged_with_no_warning_and_plays_to_the_end(project, compiler):
    # Warnings in system headers are hidden, and Troupe's must not need that.
    options = [f"-DCMAKE_C_FLAGS={STRICT} -O2", "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON"]
    output = project.configure(f"-DCMAKE_C_COMPILER={compiler}", *options) + project.build()
    assert "warning:" not in output.lower() and "CMake Warning" not in output

    assert project.play("rally", 374)["phase"] == "playing"
    world = project.play("rally", 375)
    assert world["phase"] == "over"
    assert [player["score"] for player in world["players"]] == [0, 3]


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
    output = project.configure(env=only_libraries(tmp_path / "libraries", "cglm"), succeeds=False)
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
