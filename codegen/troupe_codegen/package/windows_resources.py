"""Writes the .res file that gives an executable its icon, version and manifest.

`zig rc` could compile one, but it must first compile itself, which takes longer than a game does.
"""

import struct
from collections.abc import Mapping, Sequence

LARGEST_ICON = 256

_ICON, _ICON_GROUP, _VERSION, _MANIFEST = 3, 14, 16, 24
_ENGLISH, _UTF16 = 0x409, 1200


def resources(png: bytes, size: tuple[int, int], version: str, texts: Mapping[str, str], manifest: bytes) -> bytes:
    """An icon may be a PNG as it is, which Windows scales to each size that it shows."""
    sides = [side if side < LARGEST_ICON else 0 for side in size]
    group = struct.pack("<3H4B2HIH", 0, 1, 1, *sides, 0, 0, 1, 32, len(png), 1)
    return b"".join(
        [
            _entry(0, 0, b"", language=0),  # marks the format
            _entry(_ICON, 1, png),
            _entry(_ICON_GROUP, "GLFW_ICON", group),  # GLFW gives its window the icon of this name
            _entry(_VERSION, 1, _version_information(version, texts)),
            _entry(_MANIFEST, 1, manifest),
        ]
    )


def _aligned(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _wide(text: str) -> bytes:
    return f"{text}\0".encode("utf-16-le", errors="replace")


def _entry(kind: int, name: int | str, data: bytes, language: int = _ENGLISH) -> bytes:
    labels = b"".join(
        _wide(each) if isinstance(each, str) else struct.pack("<2H", 0xFFFF, each) for each in (kind, name)
    )
    header = _aligned(labels) + struct.pack("<I2H2I", 0, 0, language, 0, 0)
    return struct.pack("<2I", len(data), 8 + len(header)) + header + _aligned(data)


def _node(key: str, value: bytes | str = "", children: Sequence[bytes] = ()) -> bytes:
    """The length of a text is in characters, and that of anything else in bytes."""
    is_text = isinstance(value, str)
    data = (_wide(value) if value else b"") if isinstance(value, str) else value
    node = _aligned(struct.pack("<3H", 0, len(data) // 2 if is_text else len(data), is_text) + _wide(key)) + data
    for child in children:
        node = _aligned(node) + child
    return struct.pack("<H", len(node)) + node[2:]


def _version_information(version: str, texts: Mapping[str, str]) -> bytes:
    major, minor, patch, tweak = (min(int(part), 0xFFFF) for part in f"{version}.0.0.0".split(".")[:4])
    numbers = (major << 16 | minor, patch << 16 | tweak)
    signature, layout, windows_nt, application = 0xFEEF04BD, 0x10000, 0x40004, 1
    fixed = struct.pack("<13I", signature, layout, *numbers, *numbers, 0, 0, windows_nt, application, 0, 0, 0)
    strings = [_node(key, text) for key, text in {**texts, "FileVersion": version, "ProductVersion": version}.items()]
    table = _node("StringFileInfo", children=[_node(f"{_ENGLISH:04X}{_UTF16:04X}", children=strings)])
    languages = _node("VarFileInfo", children=[_node("Translation", struct.pack("<2H", _ENGLISH, _UTF16))])
    return _node("VS_VERSION_INFO", fixed, [table, languages])
