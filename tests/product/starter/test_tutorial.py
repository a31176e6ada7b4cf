"""Follows docs/tutorial.md from top to bottom.

- In a `console` block, a line after `$ ` is run, and the lines below it must be in its output. It must fail if they
  hold `error:`, and otherwise succeed.
- A `diff` block edits the file on its first line.
- A block under `<!-- example: skip; file PATH -->` is a new file.
"""

import re

from terminal import ROOT

BLOCK = re.compile(r"(?:^<!-- example: skip; file (\S+) -->\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def type_commands(terminal, session):
    for entry in re.split(r"(?m)^\$ ", session)[1:]:
        command, *expected = entry.splitlines()
        if command.startswith("cd "):
            terminal.folder /= command.removeprefix("cd ")
            continue
        if command == "build/gems":
            command += " --headless --frames 300"
        output = terminal.run(command, succeeds="error:" not in entry)
        for line in expected:
            assert line in output


def apply_diff(folder, diff):
    heading, *lines = diff.splitlines(keepends=True)
    path = folder / heading.removeprefix("--- ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
    text = path.read_text()
    assert text.count(old) == 1, diff
    path.write_text(text.replace(old, new))


def test_the_tutorial_does_what_it_says(installed):
    for path, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if path:
            (installed.folder / path).write_text(text)
        elif language == "diff":
            apply_diff(installed.folder, text)
        else:
            assert language == "console"
            type_commands(installed, text)
    assert installed.run("troupe stubs schema --sources src") == ""
