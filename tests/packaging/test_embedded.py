"""Troupe as a subdirectory of a game, on a machine with no graphics and no test library."""

import json

from consumer import CMAKE, ROOT, Project, only_libraries, run


def test_a_server_build_needs_no_graphics_and_takes_nothing_of_ours_but_the_libraries(tmp_path):
    project = Project(tmp_path)
    embed = f'enable_testing()\nadd_subdirectory("{ROOT}" troupe)\n'
    project.replace("CMakeLists.txt", "find_package", embed + "find_package")
    hidden = project.write("hidden/glad.py", "raise ImportError\n")
    bare = {**only_libraries(tmp_path / "libraries", "cglm", "jansson"), "PYTHONPATH": str(hidden.parent)}

    complaint = project.configure(env=bare, succeeds=False)
    assert "libglfw3-dev" in complaint and "-DTROUPE_GRAPHICS=OFF" in complaint

    project.configure("-DTROUPE_GRAPHICS=OFF", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", env=bare)
    project.build(env=bare)
    assert project.play("rally", 375)["phase"] == "over"
    linked = run("readelf", "--dynamic", project.binary / "rally")
    assert not [library for library in ("libGL", "libEGL", "libglfw", "libX11", "libstb") if library in linked]

    commands = {
        entry["file"]: entry["command"] for entry in json.loads((project.binary / "compile_commands.json").read_text())
    }
    assert " -W" not in commands[str(project.source / "src/rally.c")]
    assert "-ffp-contract=off" in commands[str(project.source / "src/rally.c")]
    assert not {"tests", "examples"} & {path.name for path in (project.binary / "troupe").iterdir()}
    assert "CMAKE_BUILD_TYPE:STRING=\n" in (project.binary / "CMakeCache.txt").read_text()
    run(CMAKE, "--install", project.binary, "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()
