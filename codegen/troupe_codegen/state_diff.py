"""Compares two dumps or two saves, pairing objects by who they are and not by where they stand."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

_LONGEST_VALUE = 200
# A save groups an object's members under these, which a dump and the schema do not.
_GROUPS = ("builtin", "fields", "components")
_OBJECT_LISTS = {"actors": "actor", "controllers": "controller", "players": "player"}


@dataclass(frozen=True)
class Number:
    """As written. Troupe has one spelling for each value, and Python would take -0.0 for 0.0 and true for 1."""

    text: str


Json: TypeAlias = "None | bool | str | Number | list[Json] | dict[str, Json]"


def _is_handle(value: Json) -> bool:
    """A reference or a timer in a save, such as {"@object": 4}."""
    return isinstance(value, dict) and list(value) in (["@object"], ["@timer"])


def _show(value: Json) -> str:
    if isinstance(value, Number):
        return value.text
    if isinstance(value, dict) and _is_handle(value):
        [(kind, serial)] = value.items()
        return f"{kind[1:]} #{_show(serial)}"
    if isinstance(value, list):
        return f"[{', '.join(map(_show, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_name(key)}: {_show(each)}" for key, each in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def _brief(value: Json) -> str:
    text = _show(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def _name(value: Json) -> str:
    return value if isinstance(value, str) and value.isidentifier() else _show(value)


def _class_of(value: Json) -> str:
    """With a space before it, or nothing if the value is not an object."""
    if not isinstance(value, dict):
        return ""
    name = value.get("class" if "serial" in value else "type")
    return f" ({_name(name)})" if isinstance(name, str) else ""


def _label(noun: str, place: int, value: Json) -> str:
    members = value if isinstance(value, dict) else {}
    builtin = members.get("builtin", members) if "serial" in members else members
    key = {"actor": "id", "player": "index"}.get(noun, "")
    if isinstance(builtin, dict) and key in builtin:
        return f"{noun} {_show(builtin[key])}{_class_of(value)}"
    return f"{noun} {place}{_class_of(value)}"


def _by_label(noun: str, objects: list[Json]) -> dict[str, Json]:
    labelled: dict[str, Json] = {}
    for place, each in enumerate(objects):
        label = _label(noun, place, each)
        labelled[f"{label} at {place}" if label in labelled else label] = each
    return labelled


@dataclass(frozen=True)
class _Comparison:
    files: tuple[str, str]

    def values(self, path: str, before: Json, after: Json, joint: str = ".") -> Iterator[str]:
        if before == after:
            return
        if isinstance(before, dict) and isinstance(after, dict) and not (_is_handle(before) or _is_handle(after)):
            yield from self.members(path, before, after, joint)
        elif isinstance(before, list) and isinstance(after, list) and not _fits_a_line(before, after):
            for index, (old, new) in enumerate(zip(before, after, strict=False)):
                yield from self.values(f"{path}[{index}]", old, new)
            for side, items in enumerate((before, after)):
                for index in range(min(len(before), len(after)), len(items)):
                    yield f"{path}[{index}]: only in {self.files[side]}: {_brief(items[index])}"
        else:
            yield f"{path}: {_show(before)} -> {_show(after)}"

    def members(self, path: str, before: dict[str, Json], after: dict[str, Json], joint: str) -> Iterator[str]:
        for key in before | after:
            inner = f"{path}{joint}{_name(key)}"
            if key not in before or key not in after:
                yield f"{inner}: only in {self.files[key in after]}: {_brief((before | after)[key])}"
            elif key in _GROUPS and "serial" in before and "class" in before:
                yield from self.values(path, before[key], after[key], joint)
            else:
                yield from self.values(inner, before[key], after[key])

    def objects(self, noun: str, before: list[Json], after: list[Json]) -> Iterator[str]:
        old, new = _by_label(noun, before), _by_label(noun, after)
        for label in old | new:
            if label in old and label in new:
                yield from self.values(label, old[label], new[label], ": ")
            else:
                yield f"{label}: only in {self.files[label in new]}"
        if [label for label in old if label in new] != [label for label in new if label in old]:
            yield f"{noun}s: the order differs"


def _fits_a_line(before: list[Json], after: list[Json]) -> bool:
    """A vector or a few tags read better whole."""
    return all(len(items) <= 4 and not any(isinstance(i, list | dict) for i in items) for items in (before, after))


def differences(before: dict[str, Json], after: dict[str, Json], files: tuple[str, str]) -> Iterator[str]:
    """A line for each difference. `files` names the two sides."""
    comparison = _Comparison(files)
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if key not in before or key not in after:
            yield f"{_name(key)}: only in {files[key in after]}"
        elif key in _OBJECT_LISTS and isinstance(old, list) and isinstance(new, list):
            yield from comparison.objects(_OBJECT_LISTS[key], old, new)
        else:
            yield from comparison.values(_name(key) + _class_of(old), old, new, ": ")
