"""What a class stores: fields, components, options and tags, and their defaults."""

from ..diagnostics import quoted
from ..model.declarations import Class, Field, Record
from ..syntax import Mapping, Node, Scalar
from .fields import read_field
from .reader import NAMED_KEYS, Entries
from .scope import BROKEN, Scope
from .sizes import MAX_ARGUMENT_VALUES
from .values import Values

_LEVEL_KEYS = ("type", "as", "tags")
_OPTIONS = frozenset(["options"])


def read_members(scope: Scope, values: Values, cls: Class, keys: Entries) -> None:
    """The parent's members, and those of every component class, are complete already."""
    if parent := cls.parent:
        cls.fields.update(parent.fields)
        cls.all_fields += parent.all_fields
        cls.components += parent.components
        cls.options.update(parent.options)
        cls.defaults.update(parent.defaults)
        cls.tags.extend(parent.tags)
        cls.reserved = parent.reserved
    if "reserved" in keys:
        cls.reserved |= {each.text for each in scope.names(keys["reserved"], "members")}
    for key, node in scope.entries(keys.get("fields"), "fields"):
        _add(scope, cls, read_field(scope, key, node, "field", values.written))
    fields = list(cls.own_fields)
    for key, node in scope.entries(keys.get("components"), "components"):
        _read_component(scope, values, cls, key, node)
    for key, node in scope.entries(keys.get("options"), "options"):
        option = read_field(scope, key, node, "option", values.written)
        if other := cls.options.get(option.name):
            hint = "change its default under defaults: { options: ... }"
            scope.error(key, f"{cls.name} inherits option '{option.name}'", hint, (other.place, "declared here"))
        else:
            cls.options[option.name] = option
    scope.sizes.measure_class(cls)
    own_options = cls.own_options
    if own_options:
        options = Record(f"{cls.name}'s set of options", cls.place, "", ())
        scope.sizes.measure(options, cls.options.values(), MAX_ARGUMENT_VALUES)
    for each in fields + own_options:
        cls.defaults[each] = values.field_default(each)
    for name in scope.names(keys.get("tags"), "tags"):
        if (tag := scope.lookup(name, "tag", scope.own.tags)) and tag not in cls.tags:
            cls.tags.append(tag)
    cls.tags.sort(key=lambda tag: tag.name)
    if "defaults" in keys:
        _read_defaults(values, cls, keys["defaults"])
    scope.check_old_names(cls.fields.values())
    scope.check_old_names(cls.options.values())


def _add(scope: Scope, cls: Class, field: Field) -> bool:
    name, other = field.name, cls.fields.get(field.name)
    if name in _LEVEL_KEYS:
        scope.error(field.place, f"'{name}' cannot name a member of a class", "it is a key of a level's actors")
    elif name == "options" and cls.extends_builtin("GameMode"):
        scope.error(field.place, "'options' cannot name a member of a game mode", "it holds the mode's options")
    elif other and (other.builtin == field.builtin or name in cls.reserved):
        owner = next(each for each in cls.ancestry() if other in each.own_fields)
        hint = "" if owner is cls else "choose another name, or give it a new value under 'defaults'"
        message = f"{cls.name} already has '{name}'" + ("" if owner is cls else f", from {owner.name}")
        scope.error(field.place, message, hint, (other.place, "declared here"))
    else:
        cls.fields[name] = field
        cls.own_fields.append(field)
        cls.all_fields.append(field)
        return True
    return False


def _read_component(scope: Scope, values: Values, cls: Class, key: Scalar, node: Node) -> None:
    keys = node.values if isinstance(node, Mapping) else {"type": node}
    scope.require(key, node, f"component {quoted(key.text)}", "type", "such as type: MeshComponent")
    kind = scope.concrete_class(keys.get("type"), scope.framework.classes["Component"], "a component")
    if kind in scope.broken:
        kind = None
    # A component class may have a field of its own called doc or was.
    about = {name: keys[name] for name in NAMED_KEYS if name in keys and not (kind and name in kind.fields)}
    field = Field(*scope.named(key, about), kind or BROKEN)
    if _add(scope, cls, field) and kind:
        cls.components.append(field)
        cls.defaults[field] = kind.defaults
        if isinstance(node, Mapping):
            cls.defaults[field] = values.merge(node, kind, kind.defaults, frozenset(["type", *about]))


def _read_defaults(values: Values, cls: Class, node: Node) -> None:
    is_mode = cls.extends_builtin("GameMode")
    cls.defaults.update(values.merge(node, cls, cls.defaults, _OPTIONS if is_mode else frozenset()))
    if is_mode and isinstance(node, Mapping) and "options" in node.values:
        options = Record(f"{cls.name}'s options", cls.place, "", (), fields=cls.options)
        cls.defaults.update(values.merge(node.values["options"], options, cls.defaults))
