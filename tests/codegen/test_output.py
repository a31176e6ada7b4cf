"""The generated C: fresh, deterministic, free of warnings, and holding what the schema said."""

import os
import re
import subprocess

import pytest
import yaml
from conftest import EVERYTHING, GAME, ROOT, emit, troupe

from troupe_codegen.cli.loading import load
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.model import reserved


def files_under(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.gen.[ch]")}


def write(files, folder):
    for name, text in files.items():
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def everything():
    return emit(load([str(EVERYTHING)], Diagnostics()))


def test_the_frameworks_generated_files_are_fresh(tmp_path):
    assert troupe("generate", "--framework", ROOT / "schema", "--out", tmp_path).returncode == 0
    assert files_under(tmp_path) == files_under(ROOT / "generated"), "run ./dev regen"


def test_the_framework_is_not_generated_while_a_doc_is_missing(tmp_path):
    (tmp_path / "probe.yaml").write_text(
        "enums: { Mood: { values: [calm, { name: wild, doc: Said. }] } }\n"
        "structs: { Inner: { private: true, doc: Said., fields: { count: int } } }\n"
        "unions: { Form: { doc: Said., dot: { size: float } } }\n"
        "events: { Rang: { doc: Said., fields: { times: { type: int, doc: ' ' } } } }\n"
        "classes:\n"
        "  Probe: { extends: Actor, doc: Said., fields: { kept: { type: int, private: true } }, methods: { go: {} } }\n"
    )
    done = troupe("generate", "--framework", ROOT / "schema", tmp_path / "probe.yaml", "--out", tmp_path / "out")
    missing = re.findall(r"probe.yaml:\d+:\d+: error: the built-in (\S+) has no doc", done.stderr)
    assert " ".join(missing) == "Mood Mood.calm Inner.count Form.dot Form.dot.size Rang.times Probe.kept Probe.go"
    assert done.returncode == 1 and not (tmp_path / "out").exists()


def test_the_output_depends_on_neither_the_order_of_files_nor_the_run(everything, tmp_path):
    paths = sorted(EVERYTHING.glob("*.yaml"))
    for seed, order in enumerate([paths, paths[::-1]]):
        troupe("generate", *order, "--out", tmp_path / str(seed), env={**os.environ, "PYTHONHASHSEED": str(seed)})
        assert files_under(tmp_path / str(seed)) == everything


def test_the_output_does_not_depend_on_the_order_of_declarations(everything, tmp_path):
    def reverse(table):
        return table[::-1] if isinstance(table, list) else dict(reversed(table.items()))

    for path in EVERYTHING.glob("*.yaml"):
        sections = {name: reverse(each) for name, each in yaml.load(path.read_text(), yaml.BaseLoader).items()}
        for cls in sections.get("classes", {}).values():
            cls.update({key: reverse(cls[key]) for key in ("methods", "overrides", "listens", "tags") if key in cls})
        (tmp_path / path.name).write_text(yaml.dump(reverse(sections), sort_keys=False))
    assert emit(load([str(tmp_path)], Diagnostics())) == everything


def test_generated_code_holds_the_values_and_makes_the_calls_of_its_schema(everything, core, compile_c, tmp_path):
    write(everything, tmp_path)
    sources = [EVERYTHING / "probe.c", "everything.gen.c"]
    built = compile_c(*sources, *core, "-lm", "-o", "probe")
    assert built.returncode == 0, built.stderr
    ran = subprocess.run([tmp_path / "probe"], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr


def test_awkward_text_and_an_empty_game_compile(checked, compile_c, tmp_path):
    text = f"""
structs:
  note:
    doc: "a line \\\\\\nsplit\\u202e by\\ra ??/ */ /* \\\\ "
    fields: {{ text: {{ type: string, default: "{"é" * 3000}\\u202e" }}, note: int }}
"""
    for schema, _ in (checked(GAME), checked(GAME, text)):
        write(emit(schema), tmp_path)
        built = compile_c("-fsyntax-only", "demo.gen.c")
        assert built.returncode == 0, built.stderr


def test_a_field_may_be_named_after_a_type(checked, compile_c, tmp_path):
    text = """
enums: { Team: [red] }
classes:
  Ship: { extends: Actor, fields: { Team: Team, Ship: int, vec3s: vec3, ShipRef: ref<Ship> } }
  Boat: { extends: Ship, fields: { a: { type: Team, count: 2 }, b: vec3, c: ref<Ship> } }
  Rules: { extends: GameMode, fields: { ModeOptions: int } }
  Mode: { extends: Rules, options: { a: int } }
"""
    write(emit(checked(GAME, text)[0]), tmp_path)
    built = compile_c("-fsyntax-only", "demo.gen.c")
    assert built.returncode == 0, built.stderr


def test_every_name_in_the_headers_is_refused_or_compiles(checked, compile_c, tmp_path):
    """Each word that the headers hold, and each ending of a `tr_` name, as a type, a field and a parameter."""
    write({"all.c": "#include <troupe/troupe.h>\n#include <string.h>\n"}, tmp_path)
    words = set(re.findall(r"\b[A-Za-z]\w*", compile_c("-E", "-P", "-dD", "all.c").stdout))
    words |= {each.split("_", 2)[2] for each in words if re.match("tr_(class|type|event|root|fields)_[a-z]", each)}
    as_type = "classes: {{ {1}: {{ extends: Component }} }}"
    members = "fields: {{ {1}: int }}, methods: {{ m: {{ params: {{ {1}: int }} }} }}"
    as_member = "classes: {{ Holder{0}: {{ extends: Component, " + members + " }} }}"
    for pattern, file_scope in [(as_type, True), (as_member, False)]:
        allowed = sorted(each for each in words if not reserved.refusal(each, file_scope))
        documents = [pattern.format(at, each) for at, each in enumerate(allowed)]
        schema, diagnostics = checked(GAME, "\n---\n".join(documents))
        faulty = {each.place.line // 2 for each in diagnostics.sorted() if each.severity == "error"}
        schema, _ = checked(GAME, "\n---\n".join(each for at, each in enumerate(documents) if at not in faulty))
        write(emit(schema), tmp_path)
        built = compile_c("-fsyntax-only", "demo.gen.c")
        assert built.returncode == 0, built.stderr[:3000]


def test_types_and_levels_whose_names_run_together_get_different_statics(checked, compile_c, tmp_path):
    text = """
structs: { b_c: { fields: { n: int } }, c: { fields: { n: int } } }
classes:
  Ship_2: { extends: Actor }
  Ship:
    extends: Actor
    fields: { x: list<b_c>, y: list<c>, pair: { type: ref<Ship>, count: 2 }, other: ref<Ship_2> }
levels:
  a: { mode: GameMode, actors: [{ type: Ship, x: [{ n: 1 }] }, { type: Ship, x: [{ n: 2 }] }] }
  a_b: { mode: GameMode, actors: [{ type: Ship, y: [{ n: 1 }], x: [{ n: 3 }] }] }
"""
    write(emit(checked(GAME, text)[0]), tmp_path)
    built = compile_c("-fsyntax-only", "demo.gen.c")
    assert built.returncode == 0, built.stderr


def test_a_file_that_only_starts_like_the_output_is_replaced(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    troupe("generate", "game.yaml", "--out", ".", cwd=tmp_path)
    fresh = files_under(tmp_path)
    write({"demo.gen.h": fresh["demo.gen.h"] + "\n", "demo.gen.c": fresh["demo.gen.c"][:-1]}, tmp_path)
    troupe("generate", "game.yaml", "--out", ".", cwd=tmp_path)
    assert files_under(tmp_path) == fresh


def test_a_generated_call_refuses_an_object_of_another_class(everything, compile_c, tmp_path):
    write({**everything, "wrong.c": '#include "everything.gen.h"\nvoid f(TrPawn *p) { ship_fire(p, 1); }\n'}, tmp_path)
    assert "tr_is_Ship" in compile_c("-fsyntax-only", "wrong.c").stderr


def test_a_whole_object_cannot_be_assigned(everything, compile_c, tmp_path):
    source = '#include "everything.gen.h"\nvoid f(Ship *a, Ship *b) { *a = *b; }\n'
    write({**everything, "wrong.c": source}, tmp_path)
    assert re.search("error: .*(read-only|const)", compile_c("-fsyntax-only", "wrong.c").stderr)


def test_a_header_from_another_version_does_not_compile(everything, compile_c, tmp_path):
    write(everything, tmp_path)
    write({"everything.gen.h": re.sub(r"MINOR != \d+", "MINOR != 999", everything["everything.gen.h"])}, tmp_path)
    assert "generate it again" in compile_c("-fsyntax-only", "everything.gen.c").stderr


def test_tuning_a_number_rewrites_only_the_source_file(tmp_path):
    schema = """
game: { name: demo, start_level: main }
events: { Ping: { fields: { a: { type: int, default: N } } } }
classes:
  Ship: { extends: Actor, fields: { a: { type: int, default: N } } }
  Mode: { extends: GameMode, options: { a: { type: int, default: N } } }
levels: { main: { mode: Mode, actors: [{ type: Ship, a: N }] } }
"""
    for number in "01":
        (tmp_path / "game.yaml").write_text(schema.replace("N", number))
        for path in tmp_path.glob("*.gen.*"):
            os.utime(path, (0, 0))
        assert troupe("generate", "game.yaml", "--out", ".", cwd=tmp_path).returncode == 0
    assert (tmp_path / "demo.gen.h").stat().st_mtime == 0 < (tmp_path / "demo.gen.c").stat().st_mtime


def test_the_manuals_examples_make_one_game_that_compiles(checked, compile_c, tmp_path):
    manual = (ROOT / "docs/schema.md").read_text()
    schema, diagnostics = checked(*re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL))
    assert not diagnostics.render()
    write({**emit(schema), "manual.c": "".join(re.findall(r"```c\n(.*?)```", manual, re.DOTALL))}, tmp_path)
    built = compile_c("-fsyntax-only", "arena.gen.c", "manual.c")
    assert built.returncode == 0, built.stderr
