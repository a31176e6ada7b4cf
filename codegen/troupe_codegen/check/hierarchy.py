"""Declares classes, each after its parent."""

from ..diagnostics import quoted
from ..model.declarations import Class
from ..syntax import Mapping, Node, Scalar
from .reader import NAMED_KEYS, Entries, Entry
from .scope import Scope

MAX_INHERITANCE_DEPTH = 32  # classes in one line of descent, the framework's included

_KEYS = (
    "extends",
    "abstract",
    "fixed",
    "tags",
    "fields",
    "components",
    "options",
    "defaults",
    "overrides",
    "methods",
    "listens",
)
_ONLY_FOR = {"tags": "Actor", "components": "Actor", "options": "GameMode"}


def declare_classes(scope: Scope, entries: list[Entry]) -> dict[Class, Entries]:
    """Each class with its keys: components before the rest, since actors hold them, and parents first."""
    allowed = (*_KEYS, *NAMED_KEYS, *scope.framework_keys("root", "reserved", "never"))
    waiting = {key.text: (key, node, scope.keyed(node, f"class {key.text}", allowed)) for key, node in entries}
    names = sorted(waiting)
    declared: dict[Class, Entries] = {}
    for name in names:
        # Up through the parents not yet declared, with a loop because a chain may be of any length.
        chain: dict[str, None] = {}
        while name in waiting and name not in chain:
            chain[name] = None
            extends = waiting[name][2].get("extends")
            name = extends.text if isinstance(extends, Scalar) else ""
        in_circle = name in chain
        if in_circle:
            circle = [*list(chain)[list(chain).index(name) :], name]
            shown = circle if len(circle) < 10 else [*circle[:8], "...", name]
            scope.error(waiting[name][2]["extends"], f"{name} inherits from itself: {' extends '.join(shown)}")
        for each in reversed(chain):
            key, node, keys = waiting.pop(each)
            parent = None if in_circle else _find_parent(scope, key, node, keys, names)
            cls = _declare(scope, key, keys, parent)
            declared[cls] = _suitable_keys(scope, cls, node, keys)
            in_circle = False
    ordered = sorted(declared, key=lambda cls: not cls.extends_builtin("Component"))
    ordered.sort(key=lambda cls: cls.parent is not None)
    scope.own.classes.update((cls.name, cls) for cls in ordered)
    return {cls: declared[cls] for cls in ordered}


def _declare(scope: Scope, key: Scalar, keys: Entries, parent: Class | None) -> Class:
    is_top = scope.in_framework and key.text == "Object"
    base = parent or (None if is_top else scope.framework.classes.get("Object"))
    cls = Class(*scope.named(key, keys), base, scope.flag(keys.get("abstract")), scope.flag(keys.get("root")))
    cls.fixed = scope.flag(keys["fixed"]) if "fixed" in keys else bool(base and base.fixed)
    if "fixed" in keys and base and not base.extends_builtin("Actor"):
        scope.error(keys["fixed"], f"{cls.name} cannot be fixed", "only a class that extends Actor can")
    if not is_top and (parent is None or parent in scope.broken):
        scope.broken.add(cls)
    scope.types[cls.name] = cls
    return cls


def _suitable_keys(scope: Scope, cls: Class, node: Node, keys: Entries) -> Entries:
    for name, root in _ONLY_FOR.items():
        if name in keys and isinstance(node, Mapping) and not cls.extends_builtin(root) and cls not in scope.broken:
            scope.error(node.keys[name], f"{cls.name} cannot have {name}: it does not extend {root}")
            del keys[name]
    return keys


def _find_parent(scope: Scope, key: Scalar, node: Node, keys: Entries, names: list[str]) -> Class | None:
    if isinstance(node, Mapping) and len(keys) == len(node.keys) and not (scope.in_framework and key.text == "Object"):
        scope.require(key, node, f"class {key.text}", "extends", "such as extends: Actor")
    extends = scope.scalar(keys.get("extends"), "the name of one class")
    if extends is None:
        return None
    if extends.text not in scope.types:
        message = f"{key.text} extends unknown class {quoted(extends.text)}"
        scope.unknown(extends, message, extends.text, [*scope.framework.classes, *names])
        return None
    parent = scope.find_class(extends)
    if parent is None or scope.in_framework:
        return parent
    if parent in scope.broken:
        # Already reported, but the limit still bounds the work.
        return parent if len(parent.lineage) < MAX_INHERITANCE_DEPTH else None
    if parent.parent is None or (parent.builtin and parent.name == "Controller"):
        hint = "extend PlayerController or AIController" if parent.parent else "extend Actor or Component"
        scope.error(extends, f"a game cannot extend {parent.name} directly", hint)
        return None
    if len(parent.lineage) == MAX_INHERITANCE_DEPTH:
        scope.error(extends, f"{key.text} is deeper than the limit of {MAX_INHERITANCE_DEPTH} levels of inheritance")
        return None
    return parent
