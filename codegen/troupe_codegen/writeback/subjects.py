"""The things whose values an edit can set, each as one record with its plain values."""

from typing import NamedTuple

from ..diagnostics import Place, quoted
from ..model.declarations import Class, Field, ListOf, Ref, Struct, Value
from ..model.schema import Declarations, Level, LevelActor
from ..model.types import PRIMITIVES
from ..syntax import Mapping, Scalar, Sequence
from .plain import Link, Plain, made_up_field, made_up_record, patched, plain
from .refusal import Refusal
from .rewrite import Change

_TAGS = made_up_field("tags", ListOf(PRIMITIVES["tag"]))


class Subject(NamedTuple):
    record: Struct
    base: Plain  # with nothing written for it
    values: Plain

    def change(self, new: Plain) -> Change:
        return Change(self.record, self.base, self.values, new)


def _record_of(cls: Class) -> Struct:
    """With `tags` and `options` where the dump has them."""
    fields = dict(cls.fields)
    if cls.extends_builtin("Actor"):
        fields["tags"] = _TAGS
    if cls.options:
        fields["options"] = made_up_field("options", made_up_record("options", cls.options))
    return made_up_record(cls.name, fields)


def _extras(cls: Class, options: dict[Field, Value]) -> Plain:
    extras: Plain = {"tags": [tag.name for tag in cls.tags]} if cls.extends_builtin("Actor") else {}
    if cls.options:
        extras["options"] = plain(made_up_record("options", cls.options), options)
    return extras


def of_class(cls: Class) -> Subject:
    """Its base has only what it inherits."""
    assert cls.parent
    inherited = plain(cls.parent, cls.parent.defaults) | _extras(cls.parent, cls.parent.defaults)
    own = {field.name for field in cls.own_fields}
    base = {name: value for name, value in inherited.items() if name not in own}
    return Subject(_record_of(cls), base, plain(cls, cls.defaults) | _extras(cls, cls.defaults))


def of_actor(actor: LevelActor, framework: Declarations) -> Subject:
    cls = actor.type
    record, base = _record_of(cls), plain(cls, cls.defaults) | _extras(cls, {})
    values = patched(cls, cls.defaults, actor.patches)
    values["tags"] = sorted({tag.name for tag in (*cls.tags, *actor.tags)})
    if "parent" not in cls.fields:
        record.fields["parent"] = made_up_field("parent", Ref(framework.classes["Actor"]))
        values["parent"] = None if actor.parent is None else Link(actor.parent, 0)
    return Subject(record, base, values)


def of_mode(level: Level) -> Subject:
    mode = level.mode
    values = patched(mode, mode.defaults, level.mode_patches) | _extras(mode, level.options or mode.defaults)
    return Subject(_record_of(mode), plain(mode, mode.defaults) | _extras(mode, mode.defaults), values)


def of_camera(level: Level, framework: Declarations) -> Subject:
    camera = framework.compounds["Camera"]
    assert isinstance(camera, Struct)
    return Subject(camera, plain(camera, camera.defaults), patched(camera, camera.defaults, level.camera_patches))


def with_tags_sorted(values: Plain) -> Plain:
    if None in values.get("tags", ()):
        raise Refusal("tags: each must be a tag's name")
    return values | {"tags": sorted(set(values["tags"]))} if "tags" in values else values


def written_tags(change: Change, owner: Place | None) -> Change:
    """From a change to all of an actor's tags, to the change in those that it adds, in the order written."""
    for tag in change.base:
        if tag not in change.new:
            raise Refusal(f"tags: {quoted(tag)} is inherited, so it cannot be taken away here")
    node = owner.values.get("tags") if isinstance(owner, Mapping) else None
    old = [item.text for item in node.items if isinstance(item, Scalar)] if isinstance(node, Sequence) else []
    new = [tag for tag in old if tag in change.new] + [tag for tag in change.new if tag not in change.old]
    return change._replace(old=old, new=new)
