"""The JSON Schema of the sections that declare types and classes."""

from ..check.sizes import MAX_VALUES
from ..model.declarations import Class, ListOf, Type
from ..model.schema import Schema
from ..model.types import PRIMITIVES, TRANSFORM, spell
from ..visible import visible_events
from .shapes import (
    FLAG,
    MERGE,
    TEXT,
    Json,
    about,
    chosen_by,
    has,
    integer,
    keys_of,
    list_of,
    matching,
    one_of,
    short_or_long,
    table_of,
)
from .values import Values, docs_of

NAMED: Json = {
    "doc": about(TEXT, "What this is for. It becomes the C comment."),
    "was": about(list_of(TEXT), "Earlier names, for files saved before it was renamed."),
}
NAME: Json = matching("[A-Za-z0-9_]+", "a name of ASCII letters, digits and '_'") | TEXT
NAME_LIST = list_of(short_or_long(NAME, keys_of({"name": NAME, **NAMED}, "name")))


class Types:
    def __init__(self, schema: Schema, values: Values, framework: dict[str, Class]) -> None:
        self.schema = schema
        self.values = values
        self.framework = framework
        words = {name: kind for name, kind in PRIMITIVES.items() if kind.family != "responses"}
        self.by_name: dict[str, Type] = {**words, "transform": TRANSFORM, **values.types}
        self.type = values.define("type", self._type)
        self.field = values.define("field", self._stored_field)
        self.argument = values.define("argument", lambda: self._field({}))

    def sections(self) -> Json:
        enum = short_or_long(NAME_LIST, keys_of({"values": NAME_LIST, **NAMED}, "values"))
        struct = keys_of({"fields": table_of(self.field), **NAMED})
        event = keys_of({"fields": table_of(self.argument), **NAMED})
        common = self.values.define("class", self._class)
        known = {
            name: about({"allOf": [common], "properties": {"defaults": keys_of(self._defaults(cls, False))}}, cls.doc)
            for name, cls in self.schema.own.classes.items()
        }
        new = {"allOf": [common, chosen_by("extends", {cls.name: self._new_class(cls) for cls in self._parents()})]}
        return {
            "enums": about(table_of(enum), "Each a list of values."),
            "structs": about(table_of(struct), "Groups of fields, stored by value."),
            "unions": about(table_of(_beside_doc(_beside_doc(self.field))), "Each a choice of variants with fields."),
            "events": about(table_of(event), "What tr_emit sends, and a class listens to."),
            "classes": about(table_of(new, known), "The game's actors, components, controllers, modes and states."),
        }

    def _type(self) -> Json:
        classes = [cls.name for cls in self.values.classes]
        offered = {name: getattr(kind, "doc", "") for name, kind in self.by_name.items()}
        stored = [name for name in offered if name not in classes] + [f"ref<{name}>" for name in classes]
        offered |= {spelt: "" for spelt in stored if spelt not in offered}
        offered |= dict.fromkeys([*(f"class<{name}>" for name in classes), *(f"list<{name}>" for name in stored)], "")
        element = rf"(ref|class)\s*<\s*({'|'.join(classes)})\s*>|{'|'.join(self.by_name)}"
        pattern = rf"\s*(list\s*<\s*)*({element})(\s*>)*\s*"
        return {"anyOf": [one_of(offered), matching(pattern, "a type, such as float, ref<Actor> or list<int>")]}

    def _stored_field(self) -> Json:
        return self._field(
            {
                "transient": about(FLAG, "A transient field is never saved, and may have a c_type."),
                "local": about(FLAG, "A local field of the instance belongs to the player's machine, not the game."),
                "c_type": about(TEXT, "Any C type, in place of a type, for a transient field."),
                "include": about(TEXT, "The header that declares the c_type, such as <stdio.h>."),
            }
        )

    def _field(self, more: Json) -> Json:
        keys = {
            "type": self.type,
            "default": about({}, "Its value, until something sets another."),
            "count": about(integer(1, MAX_VALUES), "Makes it a fixed array of this length."),
        }
        typed = {"if": {"anyOf": [has(MERGE), has("c_type")]}, "else": has("type")}
        default = self.values.define("field.default", self._default)
        return short_or_long(self.type, keys_of(keys | more | NAMED) | {"allOf": [typed, default]})

    def _default(self) -> Json:
        kinds: dict[str, Type] = {name: kind for name, kind in self.by_name.items() if not isinstance(kind, Class)}
        kinds |= {f"list<{name}>": ListOf(kind) for name, kind in kinds.items()}
        kinds |= {spell(kind): kind for kind in self.schema.own.types() if spell(kind).endswith(">")}
        shapes = {name: self.values.of(kind) for name, kind in kinds.items()}
        single = chosen_by("type", {name: {"properties": {"default": each}} for name, each in shapes.items()})
        array = chosen_by("type", {name: {"properties": {"default": list_of(each)}} for name, each in shapes.items()})
        # A merge may bring a count with it.
        return {"if": has("count"), "then": array, "else": {"if": has(MERGE), "else": single}}

    def _parents(self) -> list[Class]:
        return [cls for cls in self.values.classes if cls.parent and cls is not self.framework.get("Controller")]

    def _class(self) -> Json:
        method = {
            "params": table_of(short_or_long(self.type, keys_of({"type": self.type, **NAMED}, "type"))),
            "returns": {"anyOf": [self.type, one_of(["void"])]},
            "timer": about(FLAG, "Adds _after and _every, which call it later."),
            "abstract": about(FLAG, "It has no _impl here, and a subclass must override it."),
        }
        events = one_of(docs_of(visible_events(self.schema).values()))
        keys = {
            "extends": about(one_of(docs_of(self._parents())), "The parent class."),
            "abstract": about(FLAG, "Only its subclasses can be made."),
            "fixed": about(FLAG, "Once begun, its actors do not change until they are destroyed."),
            "tags": about(list_of(self.values.declared("tag")), "The tags that each of these actors starts with."),
            "fields": about(table_of(self.field), "What each object stores."),
            "components": about(table_of(self._component()), "Components stored inside the actor."),
            "options": about(table_of(self.argument), "What a level is opened with, read as self->options."),
            "defaults": about({"type": "object"}, "New defaults for inherited fields and components."),
            "overrides": about(list_of(NAME), "Inherited methods for which this class has an _impl."),
            "methods": about(table_of(keys_of(method | NAMED)), "New virtual methods. The game writes each _impl."),
            "listens": about(list_of(events), "Events for which this class has a handler."),
        }
        inherited = chosen_by("extends", {cls.name: _subclass(cls) for cls in self._parents()})
        return keys_of(keys | NAMED, "extends") | inherited

    def _new_class(self, parent: Class) -> Json:
        """One declared since this was written has fields of its own that are not known here."""
        return {"properties": {"defaults": {"properties": self._defaults(parent, True)}}}

    def _defaults(self, cls: Class, more_options: bool) -> Json:
        keys = self.values.members(cls.fields)
        if cls.extends_builtin("GameMode"):
            keys["options"] = about(
                table_of(more_options, self.values.members(cls.options)), "New defaults for options."
            )
        return keys

    def _component(self) -> Json:
        classes = self.values.concrete(self.framework["Component"])
        name = one_of(docs_of(classes))
        shapes = {cls.name: keys_of({"type": {}, **NAMED, **self.values.members(cls.fields)}) for cls in classes}
        return short_or_long(name, typed_mapping(name, shapes))


def typed_mapping(name: Json, shapes: dict[str, Json]) -> Json:
    """A component or a level's actor, whose `type` decides its other keys."""
    return table_of(True, {"type": name}) | {"if": has(MERGE), "else": has("type")} | chosen_by("type", shapes)


def _subclass(parent: Class) -> Json:
    keys: Json = {"overrides": list_of(one_of(docs_of(parent.methods.values())))}
    for key, root in (("tags", "Actor"), ("components", "Actor"), ("options", "GameMode")):
        if not parent.extends_builtin(root):
            keys[key] = {"not": {}, "errorMessage": f"Only a class that extends {root} can have {key}."}
    return {"properties": keys}


def _beside_doc(member: Json) -> Json:
    """A union or a variant, either of which may have a member called doc or was."""
    return table_of(member, {name: {"anyOf": [shape, member]} for name, shape in NAMED.items()})
