"""Reports functions that are named as if the engine called them, and that it never will."""

import difflib
from collections.abc import Iterable

from ..diagnostics import Diagnostic
from ..emit.calls import signature
from ..model import cnames
from ..model.declarations import Class, Event, Method
from ..model.schema import Schema
from .promises import promises
from .scanner import Definition, Scan, scan


def find_strays(schema: Schema, found: Scan) -> list[Diagnostic]:
    judge = _Judge(schema, found)
    suspects = (each for each in found.definitions if each.name not in judge.promised)
    return [report for each in suspects if (report := judge.examine(each))]


def _nearest(name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    return next(iter(difflib.get_close_matches(name, sorted(known), n=1, cutoff=cutoff)), None)


def _report(definition: Definition, cause: str, fix: str, cls: Class | None, certain: bool = False) -> Diagnostic:
    # A function under an #ifdef may belong to a build that has another schema. A macro may call a static one.
    severity = "error" if certain and not (definition.conditional or definition.static) else "warning"
    note = (cls.place, f"{cls.name} is declared here") if cls else None
    return Diagnostic(severity, definition.place, f"'{definition.name}' will never run: {cause}", fix, note)


class _Judge:
    def __init__(self, schema: Schema, found: Scan) -> None:
        own, framework = schema.own, schema.framework or schema.own
        self.schema = schema
        self.promised = {each.name for each in promises(schema)}
        self.used = found.used
        self.defined = {each.name for each in found.definitions}
        self.classes = {cnames.type_name(each): each for each in (*framework.classes.values(), *own.classes.values())}
        self.events = {cnames.type_name(each): each for each in (*framework.events.values(), *own.events.values())}
        self.prefixes = {f"{cnames.snake(each.name)}_": each for each in own.classes.values()}
        self.loads = {cnames.level_function(each, "load"): each for each in own.levels.values()}

    def examine(self, definition: Definition) -> Diagnostic | None:
        name = definition.name
        if definition.static and name in self.used:
            return None
        if name in self.loads and name not in self.used:
            level = self.loads[name].name
            return _report(definition, f"the level {level} has no load step", f"add 'load: true' to {level}", None)
        first_type = next(iter(definition.parameter_types), "")
        receiver = self.classes.get(first_type)
        if receiver is None and name.startswith(f"{cnames.snake(first_type)}_"):
            # It belongs to a type that this schema lacks, such as a test's class.
            return None
        owners = [(cls, name[len(prefix) :]) for prefix, cls in self.prefixes.items() if name.startswith(prefix)]
        owners.sort(key=lambda each: (each[0] is not receiver, len(each[1])))
        for cls, rest in owners:
            if rest.endswith("_impl") and (method := cls.methods.get(rest.removesuffix("_impl"))):
                return self._undeclared_override(definition, cls, method)
            if cls is receiver and rest in cls.methods:
                return self._missing_suffix(definition, cls, cls.methods[rest])
        if receiver is None or name in self.used:
            return None
        cls = owners[0][0] if owners else receiver
        event = self.events.get(definition.parameter_types[-1])
        if name.endswith("_impl") and not definition.static:
            return self._unknown_method(definition, cls, owners[0][1].removesuffix("_impl") if owners else None)
        if "_on_" in name and event and len(definition.parameter_types) == 2 and not cls.builtin:
            return self._unheard_event(definition, cls, event, is_prefixed=bool(owners))
        return None

    def _undeclared_override(self, definition: Definition, cls: Class, method: Method) -> Diagnostic:
        if method.owner is cls:
            cause, fix = f"{method.name} is abstract in {cls.name}", "remove 'abstract' from it, or this function"
        else:
            cause = f"{cls.name} does not override {method.name}"
            fix = f"add {method.name} to the overrides of {cls.name}"
        return _report(definition, cause, fix, cls, certain=True)

    def _missing_suffix(self, definition: Definition, cls: Class, method: Method) -> Diagnostic | None:
        meant = cnames.impl(cls, method)
        if meant in self.defined:
            return None
        # The name is then the macro that calls the method, and all that the compiler can say is a syntax error.
        is_macro = meant in self.promised and not method.chained
        (expected,) = scan("", signature(method, self.schema).declare(meant, cnames.type_name(cls)) + "{}").definitions
        if not is_macro and (definition.name in self.used or definition.parameter_types != expected.parameter_types):
            return None
        cause = f"the body of {method.name} has a name that ends in '_impl'"
        return _report(definition, cause, self._suggest(cls, method), cls, certain=is_macro)

    def _unknown_method(self, definition: Definition, cls: Class, method: str | None) -> Diagnostic | None:
        if cls.builtin:
            meant = _nearest(definition.name, self.promised - self.defined, 0.85)
            return _report(definition, "no class has it", f"did you mean '{meant}'?", None) if meant else None
        if method is None:
            spelt = [each for name, each in cls.methods.items() if definition.name.endswith(f"_{name}_impl")]
            if not spelt:
                return None
            cause = f"the functions of {cls.name} start with '{cnames.snake(cls.name)}_'"
            return _report(definition, cause, self._suggest(cls, max(spelt, key=lambda each: len(each.name))), cls)
        fix = f"add {method} to the methods of {cls.name}, or make a helper static"
        if near := _nearest(method, cls.methods):
            fix = f"{self._suggest(cls, cls.methods[near])} If not, {fix}"
        return _report(definition, f"{cls.name} has no method {method}", fix, cls)

    def _suggest(self, cls: Class, method: Method) -> str:
        name = cnames.impl(cls, method)
        return f"did you mean '{name}'{'' if name in self.promised else f', with {method.name} in overrides'}?"

    def _unheard_event(self, definition: Definition, cls: Class, event: Event, is_prefixed: bool) -> Diagnostic | None:
        handler = cnames.handler(cls, event)
        if handler == definition.name:
            fix = f"add {event.name} to the listens of {cls.name}"
            return _report(definition, f"{cls.name} does not listen to {event.name}", fix, cls)
        if not is_prefixed and not _nearest(definition.name, [handler], 0.85):
            return None
        fix = f"did you mean '{handler}'{'' if event in cls.listens else f', with {event.name} in listens'}?"
        return _report(definition, f"it is not the name of {cls.name}'s handler for {event.name}", fix, cls)
