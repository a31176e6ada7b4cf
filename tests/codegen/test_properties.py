"""Whatever is accepted compiles and holds its values; whatever is damaged is compiled, or refused with a place.

TROUPE_FUZZ_SCALE multiplies the number of examples, for a longer search.
"""

import os
import random
import re
import subprocess

import awkward
import yaml
from conftest import C_FLAGS, COMPILERS, EVERYTHING, emit
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from troupe_codegen.check import check
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.syntax import Scalar, parse

SCALE = int(os.environ.get("TROUPE_FUZZ_SCALE", "1"))
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

TEXT = st.text(st.characters(blacklist_categories=["Cs"], blacklist_characters="\0"))
FLOAT = st.floats(width=32, allow_nan=False, allow_infinity=False)
STYLES = [{}, {"default_flow_style": True, "indent": 4}, {"default_style": '"', "allow_unicode": True}]

WHOLE = "".join(path.read_text(encoding="utf-8") for path in sorted(EVERYTHING.glob("*.yaml")))
TOKENS = list(re.finditer(r"[\w<>.]+|\[[^][]*\]|\{[^{}]*\}", WHOLE))
STRANGERS = ["", "{}", "[]", '""', "[[]]", "[{}]", "{ kind: x }", "*a", "&a", "<<", "!x", "? ", "\t", "\n---\n"]
STRANGERS += ["-1", "1e999", "1e-999", "0x", "é", '"\\0"', '"\\ud800"', "Object", "Controller", "list<>", "ref<Object>"]
REPLACEMENT = st.sampled_from(TOKENS).map(lambda token: token[0]) | st.sampled_from(STRANGERS) | st.text(max_size=3)


def compiled(data, framework):
    """The generated files, or None, and the diagnostics."""
    diagnostics = Diagnostics()
    documents = parse("game.yaml", data, diagnostics)
    schema = documents and check(documents, framework, documents[0], diagnostics)
    return None if diagnostics.error_count else emit(schema), diagnostics


def accepted_game(chance, texts, floats, framework):
    """Makes games until one is accepted. Only a name may be refused, and that name is not used again."""
    refused = set()
    while True:
        game = awkward.Game(chance, texts, floats, refused)
        text = yaml.dump(game.schema, sort_keys=False, **chance.choice(STYLES))
        files, diagnostics = compiled(text.encode(), framework)
        if files:
            return game, text, files
        errors = [each for each in diagnostics.sorted() if each.severity == "error"]
        about_names = [each for each in errors if re.search("name|built.in|already has", each.message)]
        names = {each.place.text for each in about_names if isinstance(each.place, Scalar)}
        assert names & set(awkward.WORDS), diagnostics.render()
        refused |= names


@settings(SEEDED, max_examples=4 * SCALE, phases=[Phase.generate])
@given(seed=st.integers(0), texts=st.tuples(*[TEXT] * 8).map(list), floats=st.tuples(*[FLOAT] * 8))
def test_an_accepted_game_compiles_and_holds_the_values_written(framework, core, tmp_path, seed, texts, floats):
    game, text, files = accepted_game(random.Random(repr((seed, texts, floats))), texts, floats, framework)
    for name, content in {**files, "game.yaml": text, "main.c": game.program(files["demo.gen.h"])}.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    for compiler in COMPILERS:
        for command in ([compiler, *C_FLAGS, "main.c", *core, "-lm", "-o", "main"], ["./main"]):
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
            assert done.returncode == 0, f"{command[0]} in {tmp_path}:\n{done.stderr[:3000]}"


@settings(SEEDED, max_examples=200 * SCALE)
@given(
    damage=st.dictionaries(st.sampled_from(TOKENS), REPLACEMENT, min_size=1, max_size=3),
    encoding=st.sampled_from(["utf-8"] * 8 + ["utf-16", "utf-16-le", "latin-1"]),
)
def test_a_damaged_schema_is_compiled_or_refused_with_a_place(framework, damage, encoding):
    text = WHOLE
    for token in sorted(damage, key=lambda each: -each.start()):
        text = text[: token.start()] + damage[token] + text[token.end() :]
    files, diagnostics = compiled(text.encode(encoding, "replace"), framework)
    assert files or re.search(r"(?m)^game\.yaml:\d+:\d+: error: ", diagnostics.render())
