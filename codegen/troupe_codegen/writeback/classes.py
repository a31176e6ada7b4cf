"""Setting a class's defaults."""

from ..model.declarations import Class, Field
from .assignment import Assignment, Json
from .game import Game, confirm
from .outline import Item
from .plain import Link, initial, plain
from .refusal import Refusal
from .rewrite import Change, Rewriter, gathered
from .subjects import of_class, with_tags_sorted, written_tags

_SECTIONS = ("fields", "components", "options", "defaults", "tags")


def set_defaults(game: Game, cls: Class, values: Json) -> tuple[Game, str]:
    """The game afterwards, and where it changed."""
    subject = of_class(cls)
    new = with_tags_sorted(Assignment(_no_link).apply(subject.record, subject.values, values))
    parts = subject.change(new).parts()
    if not parts:
        return game, ""
    rewriter = game.rewriter(cls.place)
    document = rewriter.document
    item = document.declaration("classes", cls.name, cls.place)
    keys = {}
    if "tags" in parts:
        keys["tags"] = written_tags(parts.pop("tags"), game.node(cls.place, "classes", cls.name))
    if "options" in parts and cls.options:
        options = parts.pop("options")
        if left := _put_own(game, rewriter, cls, item, cls.own_options, options.parts(), "options"):
            parts["options"] = gathered(left)
    if left := _put_own(game, rewriter, cls, item, cls.own_fields, parts):
        keys["defaults"] = gathered(left)
    rewriter.put_parts(item, keys)
    after = game.after(cls.place, document, {("classes", cls.name, section) for section in _SECTIONS})
    confirm(of_class(after.own.classes[cls.name]).values == new, document)
    return after, document.first_change()


def _no_link(value: Json) -> Link:
    raise Refusal("a class cannot refer to an actor: set it on a placed one")


def _put_own(
    game: Game, rewriter: Rewriter, cls: Class, item: Item, own: list[Field], parts: dict[str, Change], *within: str
) -> dict[str, Change]:
    """Writes what the class declares where it declares it, unless its `defaults` override that. Gives the rest."""
    document, left = rewriter.document, dict(parts)
    for field in own:
        if field.name not in parts or game.node(cls.place, "classes", cls.name, "defaults", *within, field.name):
            continue
        change, kind = left.pop(field.name), field.type
        section = within[0] if within else "components" if isinstance(kind, Class) else "fields"
        declaration = document.require(document.require(item, section), field.name)
        if isinstance(kind, Class):
            rewriter.put(declaration, change._replace(base=plain(kind, kind.defaults)))
        else:
            rewriter.put_parts(declaration, {"default": change._replace(base=initial(kind))})
    return left
