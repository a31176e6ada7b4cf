"""A game's identity follows its schema and its C, and nothing else."""

import shutil

from consumer import FIND, MAKE, PREAMBLE, Project, run

GAME = """\
troupe_add_game(play SCHEMAS game.yaml)
configure_file(place.h.in place.h)
target_sources(play PRIVATE code/game.c)
target_include_directories(play PRIVATE "$<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/include>" "${CMAKE_BINARY_DIR}")
add_subdirectory(rules)
target_link_libraries(play PRIVATE rules)
"""
SOURCE = """\
#include "place.h"
#include <tuning.h>
#include <stdio.h>
const char *tr_build_identity(void);
__attribute__((constructor)) static void show(void) { puts(tr_build_identity()); } // 1
"""
FILES = {
    "CMakeLists.txt": PREAMBLE + FIND + GAME,
    "game.yaml": "game: { name: plot, start_level: bed }\n"
    "classes:\n  Bean: { extends: Actor, fields: { age: { type: int, default: 1 } } }\n"
    "levels:\n  bed: { mode: GameMode, actors: [{ type: Bean }] }\n",
    "place.h.in": '#define PLACE "@CMAKE_BINARY_DIR@"\n',
    "code/game.c": SOURCE,
    "include/tuning.h": '#include "deep/speed.inc"\n',
    "include/deep/speed.inc": "enum { SPEED = 1 };\n",
    "rules/CMakeLists.txt": "add_library(rules STATIC score.c)\n",
    "rules/score.c": "int score(void) { return 1; }\n",
}


def identity(project):
    project.build()
    words = run(project.binary / "play", "--headless", "--frames", 1).split()
    assert words[:2] == ["Troupe", "build"] and int(words[2], 16)
    return words[2]


def test_it_changes_with_each_part_and_not_with_the_folder_or_line_endings(tmp_path, prefix):
    here, there = Project(tmp_path / "here", prefix), Project(tmp_path / "ailleurs é", prefix)
    shutil.rmtree(there.source)
    for name, text in FILES.items():
        here.write(name, text)
        there.write(name, "").write_bytes(text.replace("\n", "\r\n").encode())
    here.configure()
    there.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON", generator=MAKE)
    seen = [identity(here)]
    assert identity(there) == seen[0]

    for name in ("game.yaml", "code/game.c", "include/deep/speed.inc", "rules/score.c"):
        here.replace(name, "1", "2")
        seen.append(identity(here))
    assert len(set(seen)) == len(seen)
    assert "Linking" not in here.build()
