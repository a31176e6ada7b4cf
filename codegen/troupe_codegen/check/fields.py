"""Declarations of fields, options and parameters."""

import re
from typing import Literal

from ..diagnostics import quoted
from ..model.declarations import ArrayOf, CType, Field, Measure, Pointer, Type
from ..model.types import STRING, TEXT
from ..syntax import Invalid, Mapping, Node, Scalar, Sequence
from .reader import NAMED_KEYS, Entries
from .scalars import read_integer, read_number
from .scope import BROKEN, Scope
from .sizes import MAX_VALUES

Role = Literal["field", "option", "event field", "parameter"]
# The `default` that each field was written with. They are read once every type is known.
WrittenDefaults = dict[Field, Node]

_KEYS: dict[Role, tuple[str, ...]] = {
    "field": ("type", "default", "count", "transient", "local", "c_type", "include", *NAMED_KEYS),
    "option": ("type", "default", "count", *NAMED_KEYS),
    "event field": ("type", "default", "count", *NAMED_KEYS),
    "parameter": ("type", *NAMED_KEYS),
}
_C_TYPE = re.compile(r"[A-Za-z_][\w *]*(\(\*+\) *\([\w *,.]*\)|(\[\w+\])*)", re.ASCII)
_NOT_A_FIELD = re.compile(
    r"(const |volatile )*(void|struct|union|enum|const|volatile)( const| volatile)* ?(\[.*)?$"
    r"|.*\b(static|extern|typedef|register|auto|inline)\b|.*\[0+\]"
)
_INCLUDE = re.compile(r'<[\w./+-]+>|"[\w./+ -]+"', re.ASCII)


def read_field(scope: Scope, key: Scalar, node: Node, role: Role, written: WrittenDefaults) -> Field:
    keys: Entries = {"type": node}
    if isinstance(node, Mapping):
        owner = f"{role} {quoted(key.text)}"
        keys = scope.keyed(
            node, owner, _KEYS[role] + scope.framework_keys("c_type", "private", "readonly", "unit", "min", "max")
        )
        if "c_type" not in keys and len(keys) == len(node.keys):
            scope.require(key, node, owner, "type")
    transient = scope.flag(keys.get("transient"))
    if "c_type" in keys:
        kind = _read_c_type(scope, keys, transient or scope.in_framework)
    else:
        kind = _read_type(scope, keys, role)
    if "count" in keys:
        count = read_integer(scope, keys["count"], "count", (1, MAX_VALUES))
        kind = BROKEN if kind is BROKEN or count is None else ArrayOf(kind, count)
    elif kind is STRING and role in ("parameter", "event field"):
        kind = TEXT
    flags = (scope.flag(keys.get("private")), scope.flag(keys.get("readonly"))) if scope.in_framework else ()
    field = Field(*scope.named(key, keys), kind, transient, *flags)
    if scope.in_framework:
        field.measure = _read_measure(scope, keys)
    field.local = scope.flag(keys.get("local"))
    if "default" in keys:
        written[field] = keys["default"]
    return field


def _read_measure(scope: Scope, keys: Entries) -> Measure:
    unit = scope.choice(keys["unit"], "unit", ("radians", "degrees")) if "unit" in keys else None
    measure = Measure(unit or "")
    least, most = (read_number(scope, keys[end], True, measure) if end in keys else None for end in ("min", "max"))
    return Measure(measure.unit, measure.least if least is None else least, measure.most if most is None else most)


def _read_type(scope: Scope, keys: Entries, role: Role) -> Type:
    node = keys.get("type")
    if "include" in keys:
        scope.error(keys["include"], "'include' names the header of a 'c_type', and this field has none")
    if isinstance(node, Sequence):
        scope.expected(node, "a type", "write list<T> for a list")
        return BROKEN
    kind = scope.parse_type(node)
    if node and isinstance(kind, Pointer) and role in ("field", "option") and not scope.in_framework:
        name = kind.target.name
        scope.error(node, f"a stored pointer to {name} would outlive its object", f"write ref<{name}>")
        return BROKEN
    return kind


def _read_c_type(scope: Scope, keys: Entries, allowed: bool) -> Type:
    node = keys["c_type"]
    text, include = " ".join(scope.text(node).split()), scope.text(keys.get("include"))
    if "type" in keys:
        scope.error(node, "a field has either 'type' or 'c_type', not both")
    if not allowed:
        scope.error(node, "a 'c_type' cannot be saved", "add transient: true")
    if isinstance(node, Scalar) and (not _C_TYPE.fullmatch(text) or _NOT_A_FIELD.match(text)):
        scope.error(node, f"{quoted(text)} is not a C type that a field can have", "give it a typedef in a header")
    if "include" in keys and not isinstance(keys["include"], Invalid):
        include = include if include.startswith(("<", '"')) else f'"{include}"'
        if not _INCLUDE.fullmatch(include) or "//" in include:
            scope.error(keys["include"], "expected the name of a header", "such as <stdio.h> or physics/body.h")
    return CType(text, include)
