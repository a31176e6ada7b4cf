"""Seeded damage to a whole game: the answer is C or a located error, never an exception."""

import os
import random
import re

from conftest import EVERYTHING

from troupe_codegen.check import check
from troupe_codegen.cli.loading import FRAMEWORK_SCHEMA, load
from troupe_codegen.diagnostics import Diagnostics
from troupe_codegen.emit import emit
from troupe_codegen.syntax import parse

ROUNDS = int(os.environ.get("TROUPE_FUZZ_ROUNDS", "200"))
TOKEN = re.compile(r"[\w<>.]+|\[[^][]*\]|\{[^{}]*\}")
STRANGERS = [
    "",
    "{}",
    "[]",
    '""',
    "[[]]",
    "{ kind: x }",
    "*a",
    "-1",
    "1e999",
    "é",
    "Object",
    "list<>",
    "\t",
    "<<",
    "[{}]",
]


def damaged(text, chance):
    tokens = list(TOKEN.finditer(text))
    for token in sorted(chance.sample(tokens, chance.randint(1, 3)), key=lambda each: -each.start()):
        other = chance.choice(STRANGERS) if chance.random() < 0.3 else chance.choice(tokens)[0]
        text = text[: token.start()] + other + text[token.end() :]
    return text


def test_a_damaged_schema_is_compiled_or_refused_with_a_place():
    framework = load([FRAMEWORK_SCHEMA], Diagnostics(), as_framework=True).own
    whole = "".join(path.read_text() for path in sorted(EVERYTHING.glob("*.yaml")))
    outcomes = set()
    for seed in range(ROUNDS):
        diagnostics = Diagnostics()
        documents = parse(f"seed-{seed}.yaml", damaged(whole, random.Random(seed)).encode(), diagnostics)
        schema = documents and check(documents, framework, documents[0], diagnostics)
        if diagnostics.error_count:
            assert re.search(r"seed-\d+\.yaml:\d+:\d+: error: ", diagnostics.render())
        else:
            assert len(emit(schema)) == 2
        outcomes.add(bool(diagnostics.error_count))
    assert outcomes == {True, False}
