"""What a class does: methods, overrides and listeners."""

from ..diagnostics import quoted
from ..model.declarations import Class, CType, Method, Type
from ..model.types import STRING, TEXT
from ..syntax import Mapping, Node, Scalar
from .fields import read_field
from .reader import NAMED_KEYS, Entries
from .scope import Scope

MAX_PARAMETERS = 32

_KEYS = ("params", "returns", "timer", "abstract", *NAMED_KEYS)


def read_behaviour(scope: Scope, cls: Class, keys: Entries) -> None:
    if parent := cls.parent:
        cls.methods.update(parent.methods)
        cls.implementers.update(parent.implementers)
        cls.listeners.update(parent.listeners)
    for name in scope.names(keys.get("never"), "methods"):
        if scope.lookup(name, "method", cls.methods):
            del cls.methods[name.text]
    errors = scope.diagnostics.error_count
    for key, node in scope.entries(keys.get("methods"), "methods"):
        _add(scope, cls, _read_method(scope, cls, key, node))
    for name in scope.names(keys.get("overrides"), "methods"):
        _override(scope, cls, name)
    if not cls.abstract and errors == scope.diagnostics.error_count:
        _check_concrete(scope, cls)
    for name in scope.names(keys.get("listens"), "events"):
        if event := scope.lookup(name, "event", scope.events):
            cls.listens[event] = name
            cls.listeners[event] = cls
    scope.check_old_names(cls.methods.values())


def _read_method(scope: Scope, cls: Class, key: Scalar, node: Node) -> Method:
    keys = scope.keyed(node, f"method {quoted(key.text)}", _KEYS + scope.framework_keys("empty", "chained"))
    entries = scope.entries(keys.get("params"), "parameters")
    params = tuple(read_field(scope, name, body, "parameter", {}) for name, body in entries)
    for param in params:
        if param.name == "self":
            scope.error(param.place, "'self' cannot name a parameter", "every method gets it already")
    if len(params) > MAX_PARAMETERS:
        scope.error(key, f"{quoted(key.text)} has more than the limit of {MAX_PARAMETERS} parameters")
    scope.check_old_names(params)
    flags = [scope.flag(keys.get(name)) for name in ("timer", "abstract", "empty", "chained")]
    return Method(*scope.named(key, keys), cls, params, _read_result(scope, keys.get("returns")), *flags)


def _read_result(scope: Scope, node: Node | None) -> Type | None:
    if node is None or (isinstance(node, Scalar) and node.text == "void"):
        return None
    if scope.in_framework and isinstance(node, Mapping):
        return CType(scope.text(scope.keyed(node, "a result", ["c_type"]).get("c_type")))
    kind = scope.parse_type(node)
    return TEXT if kind is STRING else kind


def _add(scope: Scope, cls: Class, method: Method) -> None:
    other = cls.methods.get(method.name)
    if other and (other.builtin == method.builtin or method.name in cls.reserved):
        message = f"{cls.name} already has method '{method.name}', from {other.owner.name}"
        scope.error(method.place, message, "list it under 'overrides'", (other.place, "declared here"))
        return
    cls.methods[method.name] = method
    cls.own_methods.append(method)
    cls.implementers[method] = None if method.abstract or method.empty else cls


def _override(scope: Scope, cls: Class, name: Scalar) -> None:
    method = cls.methods.get(name.text)
    if method and method.owner is not cls:
        cls.overrides[method] = name
        cls.implementers[method] = cls
    elif method:
        message = f"{cls.name} declares '{name.text}', so it has nothing to override"
        scope.error(name, message, note=(method.place, "declared here"))
    elif any(each.name == name.text for each in cls.implementers):
        scope.error(name, f"{cls.name} cannot override '{name.text}': the engine never calls it on a {cls.root.name}")
    elif cls not in scope.broken:
        known = [each for each, found in cls.methods.items() if found.owner is not cls]
        scope.unknown(name, f"{cls.name} inherits no method {quoted(name.text)} to override", name.text, known)


def _check_concrete(scope: Scope, cls: Class) -> None:
    for method, implementer in cls.implementers.items():
        if implementer or not method.abstract:
            continue
        if method.owner is cls:
            message = f"method '{method.name}' is abstract, and so must {cls.name} be"
            scope.error(method.place, message, "add abstract: true to the class")
        elif cls.parent and cls.parent.abstract:
            message = f"{cls.name} does not implement abstract method '{method.name}' of {method.owner.name}"
            hint = "list it under 'overrides', or add abstract: true"
            scope.error(cls.place, message, hint, (method.place, "declared here"))
