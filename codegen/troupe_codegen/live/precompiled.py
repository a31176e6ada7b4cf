"""Which C files mean the same with troupe.h, precompiled, put before their first line."""

import os
import re

_HEAD_BYTES = 1 << 14
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_GUARD = re.compile(r"\s*(#\s*ifndef\s+(\w+_(?:H_*|INCLUDED))\s+#\s*define\s+\2\b|#\s*pragma\s+once)")
_INCLUDE = re.compile(r'\s*#\s*include\s*(<[^>\n]+>|"[^"\n]+")')
_TROUPE = re.compile(r".(.*\.gen\.h|troupe/troupe\.h).")
_STANDARD = re.compile(r"<(assert|ctype|errno|float|inttypes|limits|math|std\w+|string|time)\.h>")


def starts_with_troupe(path: str, depth: int = 0) -> bool:
    """Whether it includes Troupe before anything but the C library, itself or through a header beside it."""
    try:
        with open(path, "rb") as file:
            text = _COMMENT.sub(" ", file.read(_HEAD_BYTES).decode("utf-8-sig", errors="replace"))
    except OSError:
        return False
    end = guard.end() if depth and (guard := _GUARD.match(text)) else 0
    while (include := _INCLUDE.match(text, end)) and _STANDARD.fullmatch(include[1]):
        end = include.end()
    if not include or depth > 8:
        return False
    header = os.path.join(os.path.dirname(path), include[1][1:-1])
    return bool(_TROUPE.fullmatch(include[1])) or starts_with_troupe(header, depth + 1)
