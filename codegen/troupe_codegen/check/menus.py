"""The items of menus, and the theme."""

import re

from ..diagnostics import quoted
from ..model.declarations import ArrayOf, Class, Enum, ListOf, Primitive, Record, Type, Value
from ..model.types import spell
from ..syntax import Mapping, Node, Scalar
from .scope import Scope
from .values import Values

_COMMON = ("kind", "tag", "number", "hidden", "disabled", "size")
_KEYS = {
    "button": ("text", "text_size", "align", "does", "opens", "level", "file"),
    "label": ("text", "text_size", "align"),
    "toggle": ("text", "on", "field", "setting"),
    "slider": ("text", "value", "min", "max", "step", "field", "setting", "bus"),
    "choice": ("text", "options", "selected", "field"),
    "text_field": ("text", "typed", "max_length", "field", "setting"),
    "binding": ("text", "action", "seat", "device"),
    "row": ("items",),
    "column": ("items",),
}
_OWN_VALUES = ("on", "value", "selected", "typed")
_TIES = ("field", "setting", "bus")
_KINDS_OF_SETTINGS = {
    "volume": "slider",
    "players": "slider",
    "host_address": "text_field",
    "join_address": "text_field",
    "password": "text_field",
}
_MOST_PEERS = 8
_FAMILIES = {
    "toggle": ("a bool", {"bool"}),
    "slider": ("a number", {"float", "double", "integer"}),
    "choice": ("an enum or a whole number", {"enum", "integer"}),
    "text_field": ("a string", {"string"}),
}


def read_theme(scope: Scope, values: Values, node: Node | None) -> Value:
    theme = scope.framework.compounds["MenuTheme"]
    return values.read(node, theme, values.initial(theme), None) if node else None


def check_menu_items(scope: Scope, values: Values, instance: Class) -> None:
    for node, item in values.menu_items.values():
        _Item(scope, node, {field.name: value for field, value in item.items()}).check(instance)


class _Item:
    def __init__(self, scope: Scope, node: Mapping, values: dict[str, Value]) -> None:
        self.scope = scope
        self.node = node
        self.values = values
        self.kind: str = values["kind"].name if values["kind"] else ""

    def check(self, instance: Class) -> None:
        if not self.kind or not self._has_own_keys():
            return
        scope, written, values = self.scope, self.node.values, self.values
        sources = [name for name in written if name in _OWN_VALUES + _TIES]
        tied = self._field_type(instance) if "field" in written else None
        if len(sources) > 1:
            message = f"a {self.kind} takes its value from '{sources[0]}' or from '{sources[1]}', not both"
            scope.error(self.node.keys[sources[1]], message)
        if "bus" in written:
            scope.lookup(written["bus"], "bus", scope.own.buses)
        setting = values["setting"].name if values["setting"] else "none"
        if setting != "none" and self.kind != _KINDS_OF_SETTINGS.get(setting, "toggle"):
            scope.error(written["setting"], f"a {self.kind} cannot show the setting '{setting}'")
        elif setting == "players" and not (values["min"] >= 2 and values["max"] <= _MOST_PEERS):
            message = f"a slider of players needs a min and a max from 2 to {_MOST_PEERS}"
            scope.error(written["setting"], message, f"as in min: 2, max: {_MOST_PEERS}")
        if values["does"] and values["does"].name == "join" and "level" in written:
            scope.error(self.node.keys["level"], "a button that joins has no 'level'", "the host chooses it")
        if self.kind == "binding":
            scope.require(self.node, self.node, "a binding", "action")
        if self.kind == "slider" and not values["min"] < values["max"]:
            scope.error(written.get("min", self.node), "a slider's min must be less than its max")
        count = len(values["options"])
        if count and not 0 <= values["selected"] < count:
            scope.error(written["selected"], f"'selected' counts the options from 0 to {count - 1}")
        if count and isinstance(tied, Enum) and count != len(tied.values):
            scope.error(written["options"], f"{tied.name} has {len(tied.values)} values, not {count}")

    def _has_own_keys(self) -> bool:
        own = True
        for name, key in self.node.keys.items():
            users = [kind for kind, keys in _KEYS.items() if name in keys]
            if users and name not in _COMMON + _KEYS[self.kind]:
                self.scope.error(key, f"a {self.kind} has no '{name}'", f"it is for kind: {' or '.join(users)}")
                own = False
        return own

    def _field_type(self, instance: Class) -> Type | None:
        node = self.node.values["field"]
        if not isinstance(node, Scalar) or instance in self.scope.broken:
            return None
        kind: Type = instance
        for step in re.split(r"\.|(?=\[)", node.text):
            if isinstance(kind, ArrayOf | ListOf) and re.fullmatch(r"\[\d{1,9}\]", step):
                if isinstance(kind, ArrayOf) and int(step[1:-1]) >= kind.count:
                    self.scope.error(node, f"{step} is past the end of a {spell(kind)}")
                kind = kind.element
                continue
            fields = kind.fields if isinstance(kind, Record) else {}
            known = [name for name, field in fields.items() if not field.private and not field.readonly]
            if step not in known:
                hint = "a menu is tied to fields of the class that game.instance names"
                self.scope.unknown(node, f"{spell(kind)} has no field {quoted(step)}", step, known, hint)
                return None
            kind = fields[step].type
        wanted, families = _FAMILIES[self.kind]
        family = kind.family if isinstance(kind, Primitive) else "enum" if isinstance(kind, Enum) else ""
        if family not in families:
            self.scope.error(node, f"a {self.kind} needs {wanted}, and {quoted(node.text)} is of type {spell(kind)}")
        return kind
