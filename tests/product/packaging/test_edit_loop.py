"""One ordinary build catches up with any edit, and compiles no more than it must."""

import os
import shutil

import pytest
from consumer import FIND, MAKE, NINJA, PREAMBLE, Project

SCHEMA = """\
game: { name: garden, start_level: lawn }
classes:
  Gnome:
    extends: Actor
    fields:
      age: { type: int, default: 1 }
    overrides: [begin_play]
levels:
  lawn: { mode: GameMode, actors: [{ type: Gnome }] }
"""
SOURCE = """\
#include "garden.gen.h"
void gnome_begin_play_impl(Gnome *self) {
    self->age += 100;
}
"""
MAIN_SCHEMA = "rules [1]/garden.yaml"


@pytest.fixture(scope="module", params=[NINJA, MAKE])
def configured(request, tmp_path_factory, prefix):
    """A game whose target is not named after it."""
    project = Project(tmp_path_factory.mktemp("edited"), prefix)
    project.write(MAIN_SCHEMA, SCHEMA)
    project.write("code/gnome.c", SOURCE)
    # As SOURCES, the C would be checked against the schema after each edit, which doubles the time.
    game = 'troupe_add_game(play SCHEMAS "rules [1]")\ntarget_sources(play PRIVATE code/gnome.c)\n'
    project.write("CMakeLists.txt", PREAMBLE + FIND + game)
    project.configure(generator=request.param)
    return project


@pytest.fixture
def game(configured):
    """The game, built, with the last test's edits undone."""
    for name, text in ((MAIN_SCHEMA, SCHEMA), ("code/gnome.c", SOURCE)):
        if (configured.source / name).read_text() != text:
            configured.write(name, text)
    configured.build()
    return configured


def gnome(game):
    (actor,) = game.play("play", 1)["actors"]
    return actor


def generated(game):
    return {path.name: path.read_text() for path in game.binary.rglob("*.gen.[ch]")}


def test_a_schema_file_is_noticed_when_added_and_when_removed(game):
    extra = game.write("rules [1]/more/tags.yml", "tags: [mossy]\n")
    os.utime(extra, (1e9, 1e9))
    game.build()
    assert "TAG_MOSSY" in generated(game)["garden.gen.h"]

    extra.unlink()
    game.build()
    assert "TAG_MOSSY" not in generated(game)["garden.gen.h"]
    assert game.rebuild() == set()


def test_a_changed_generator_runs_again(game):
    module = game.prefix / "share/troupe/codegen/troupe_codegen/__init__.py"
    news = f"the generator of {game.source.parent.name}"
    module.write_text(module.read_text() + f"print({news!r})\n")
    assert news in game.build()
    assert news not in game.build()


def test_a_bad_schema_fails_every_build_and_keeps_the_last_output(game):
    before = generated(game)
    game.replace(MAIN_SCHEMA, "extends: Actor", "extends: Acter")
    for _ in range(2):
        assert "garden.yaml:4:14: error:" in game.build(succeeds=False)
    assert generated(game) == before

    game.write(MAIN_SCHEMA, SCHEMA)
    assert game.rebuild() == set()


def test_deleted_output_comes_back(game):
    shutil.rmtree(game.binary / "play.gen")
    game.build()
    assert gnome(game)["age"] == 101


def test_an_edit_compiles_only_what_it_changes(game):
    assert "Generating" not in game.build()
    assert game.rebuild() == set()

    game.write(MAIN_SCHEMA, SCHEMA + "# A comment.\n")
    assert game.rebuild() == set()
    assert "Generating" not in game.build()

    game.replace(MAIN_SCHEMA, "default: 1", "default: 2")
    assert game.rebuild() == {"troupe-game.c"}
    assert gnome(game)["age"] == 102

    game.replace(MAIN_SCHEMA, "{ type: Gnome }", "{ type: Gnome, age: 3 }")
    assert game.rebuild() == {"troupe-game.c"}
    assert gnome(game)["age"] == 103

    # This moves `age`, so a source compiled against the old header would add to the wrong field.
    game.replace(MAIN_SCHEMA, "    fields:\n", "    fields:\n      hats: int\n")
    assert "gnome.c" in game.rebuild()
    assert (gnome(game)["hats"], gnome(game)["age"]) == (0, 103)
    assert game.rebuild() == set()


def test_renaming_the_game_removes_its_old_output(game):
    game.replace(MAIN_SCHEMA, "name: garden", "name: park")
    assert "garden.gen.h" in game.build(succeeds=False)
    assert set(generated(game)) == {"park.gen.h", "park.gen.c"}

    game.replace("code/gnome.c", "garden.gen.h", "park.gen.h")
    game.build()
    assert gnome(game)["age"] == 101
