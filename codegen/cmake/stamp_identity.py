"""stamp_identity.py LISTING PROGRAM: writes into the program a hash of its generated C, its sources and their headers.

The hash is of contents alone, so it is the same in any folder, with any compiler and with either kind of line ending.
"""

import codecs
import hashlib
import mmap
import os
import re
import sys

# As in runtime/net/link/identity.c.
_LABEL = b"Troupe build "
_DIGITS = 32
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.MULTILINE)
_CODE = (".c", ".cc", ".cpp", ".cxx")


def read_text(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def read_listing(path: str) -> dict[str, list[str]]:
    """Each line is a key and its paths, which start from the last `folder`."""
    listing: dict[str, list[str]] = {"folder": [""]}
    for line in os.fsdecode(read_text(path)).split("\n"):
        key, _, paths = line.partition("=")
        folder = listing["folder"][-1]
        listing.setdefault(key, []).extend(os.path.join(folder, each) for each in paths.split(";") if each)
    return listing


def identity_of(listing: dict[str, list[str]]) -> str:
    generated, project, build = (os.path.realpath(listing[key][0]) + "/" for key in ("generated", "project", "build"))
    # What else a build writes, such as a configured header, may name its folder or its platform.
    left_out = (generated,) if project.startswith(build) else (generated, build)
    texts = {name: read_text(generated + name) for name in os.listdir(generated) if name.endswith((".gen.c", ".gen.h"))}
    waiting = [path for path in listing["SOURCES"] if path.endswith(_CODE) and os.path.isfile(path)]
    while waiting:
        path = os.path.realpath(waiting.pop())
        if path in texts or path.startswith(left_out):
            continue
        texts[path] = read_text(path)
        for name in _INCLUDE.findall(texts[path]):
            folders = (os.path.dirname(path), *listing["INCLUDE_DIRECTORIES"])
            waiting.extend(filter(os.path.isfile, (os.path.join(folder, os.fsdecode(name)) for folder in folders)))
    return hashlib.sha256(b"".join(sorted({hashlib.sha256(text).digest() for text in texts.values()}))).hexdigest()


def stamp(program: str, identity: str) -> None:
    with open(program, "r+b") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        at = 0
        while (at := content.find(_LABEL + b"-" * _DIGITS, at) + 1) > 0:
            os.pwrite(file.fileno(), _LABEL + identity[:_DIGITS].encode(), at - 1)


if __name__ == "__main__":
    try:
        stamp(sys.argv[2], identity_of(read_listing(sys.argv[1])))
    except OSError as error:
        sys.exit(f"error: cannot give {sys.argv[2]} its identity: {error}")
