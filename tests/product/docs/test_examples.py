"""Compiles the code in README.md and in each page of docs/, once for each page, and follows their links.

A page's `yaml` blocks are the files of one schema, which gets a game and a level if it declares no game. Its `c`
blocks, in order, are one source file that starts by including the schema's header. It must compile with no warning.

A comment on the line above a block changes how the block is read:

    <!-- example: skip -->                         not compiled, such as a schema that shows a mistake
    <!-- example: body TrWorld *world, Ship *a --> statements, compiled in a function with these parameters, if any

A comment anywhere adds to the schema:

    <!-- example: schema examples/rally/schema --> files or a folder, from the root of the repository
    <!-- example: yaml classes: { Ship: { extends: Pawn } } -->
"""

import re

import pytest
from toolchain import CC, ROOT, STRICT, compile_c, generate

PAGES = [page for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))] if page.exists()]
BLOCK = re.compile(
    r"(?:^ *<!-- example: (?P<marker>skip|body)\b(?P<parameters>[^\n]*?)-->\s*)?"
    r"^ *```(?P<language>\w*)[^\n]*\n(?P<code>.*?)^ *```$",
    re.MULTILINE | re.DOTALL,
)
ADDITION = re.compile(r"<!-- example: (schema|yaml)\s(.*?)\s*-->", re.DOTALL)
STAND_IN_GAME = "game: { name: example, start_level: stand_in }\nlevels: { stand_in: { mode: GameMode } }\n"
# An example may declare a variable, or a helper, only to show its type.
UNUSED_IS_FINE = ["-Wno-unused-variable", "-Wno-unused-but-set-variable", "-Wno-unused-function"]


def blocks(text, language):
    return [block for block in BLOCK.finditer(text) if block["language"] == language and block["marker"] != "skip"]


def schemas_of(text):
    schemas = [block["code"] for block in blocks(text, "yaml")]
    for kind, value in ADDITION.findall(text):
        if kind == "yaml":
            schemas.append(value)
        else:
            for path in (ROOT / name for name in value.split()):
                schemas += [file.read_text() for file in (path.rglob("*.yaml") if path.is_dir() else [path])]
    if not any(re.search(r"^ *game:", schema, re.MULTILINE) for schema in schemas):
        schemas.append(STAND_IN_GAME)
    return schemas


def source_of(page, text):
    source = ""
    for block in blocks(text, "c"):
        line = text.count("\n", 0, block.start("code")) + 1
        code = f'#line {line} "{page.relative_to(ROOT)}"\n{block["code"]}'
        if block["marker"] == "body":
            code = f"void example_at_line_{line}({block['parameters'].strip() or 'void'}) {{\n{code}}}\n"
        source += code
    return source


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_examples_compile(page, tmp_path):
    text = page.read_text()
    if not blocks(text, "c") and not blocks(text, "yaml"):
        pytest.skip("the page has no examples")
    for number, schema in enumerate(schemas_of(text), 1):
        (tmp_path / f"block_{number}.yaml").write_text(schema)
    header = generate(sorted(tmp_path.glob("*.yaml")), tmp_path)
    source = f'#include "{header.name}"\n{source_of(page, text)}'
    result = compile_c(CC, source, tmp_path, [*STRICT, *UNUSED_IS_FINE, "-Wno-unused-parameter", "-fsyntax-only"])
    assert result.returncode == 0, result.stderr


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text()))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in [*PAGES, ROOT / "CHANGELOG.md", *ROOT.glob("examples/*/README.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.relative_to(ROOT)}: {path}#{anchor}")
    assert not broken
