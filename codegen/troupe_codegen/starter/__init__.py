"""The game that `troupe new` starts from.

Each file under template/ ends in `.in`, and has `dot-` for a leading dot, since installing leaves out hidden files.
"""

import json
import re
import unicodedata
from pathlib import Path

from ..model import reserved

_TEMPLATE = Path(__file__).parent / "template"
_LONGEST_NAME = 40
# The name is also a CMake target and a file in the build folder, where these mean something else.
_BUILD_WORDS = """
all clean help install package package_source test edit_cache rebuild_cache list_install_components preinstall depend
default_target makefile codegen debug optimized general n no off ignore notfound framework
c m dl rt pthread cglm jansson glfw stb
"""


def game_name(folder_name: str) -> str:
    """A name that C, CMake and the schema all accept."""
    letters = (
        each for each in unicodedata.normalize("NFKD", folder_name.casefold()) if not unicodedata.combining(each)
    )
    name = "_".join(re.findall("[a-z0-9]+", "".join(letters).lower()))[:_LONGEST_NAME].rstrip("_")
    if not name:
        return "my_game"
    is_taken = name in _BUILD_WORDS.split() or name.startswith(("troupe_", "cmake_")) or name == "troupe"
    is_refused = any(reserved.refusal(each, file_scope=True) for each in (name, f"{name}_game"))
    return f"game_{name}" if name[0].isdigit() or is_taken or is_refused else name


def game_files(folder_name: str) -> dict[str, str]:
    """The text of each file, by its path in the new folder."""
    name = game_name(folder_name)
    title = "".join(each if each.isprintable() else " " for each in folder_name).strip() or name
    values = {"NAME": name, "TITLE": title, "QUOTED_TITLE": json.dumps(title, ensure_ascii=False)}

    def fill(text: str) -> str:
        return re.sub(r"@([A-Z_]+)@", lambda match: values[match[1]], text)

    return {
        path.relative_to(_TEMPLATE).with_suffix("").as_posix().replace("dot-", "."): fill(path.read_text("utf-8"))
        for path in sorted(_TEMPLATE.rglob("*.in"))
    }
