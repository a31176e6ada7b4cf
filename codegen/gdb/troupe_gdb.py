"""Shows Troupe's objects and values in gdb. Load it with `source troupe_gdb.py`; docs/tools.md has the rest.

It only reads memory, so it works on a core file, and it needs debug information for the game but not for the runtime.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from typing import Any, cast

import gdb.printing

import gdb

# What no public header says. The tests run a real game, and fail if the runtime changes any of it.
_SLOT_LIMIT = 1 << 24  # a handle is a serial number above a slot
_ERA_SHIFT = 52  # and below an era, if its two highest bits are set
_ENGINE_BYTES = 1 << 16  # the table of slots lies within this much of the start of an engine
_PAGE = 4096

_CLASS_BUILTIN = 2
_MOST_FRAMES = 64
_NAME_TABLES = {f"Tr{kind.title()}": kind for kind in ("tag", "channel", "action", "cue", "asset", "level")}
_VECTORS = {"vec2s": 2, "vec3s": 3, "vec4s": 4, "versors": 4}

Children = Iterator[tuple[str, Any]]


def _read(layout: str, address: int) -> tuple[Any, ...]:
    return struct.unpack(layout, gdb.selected_inferior().read_memory(address, struct.calcsize(layout)))


def _members(kind: gdb.Type) -> list[str]:
    """The names in a struct or a union, through those inside it that have none, in order."""
    kind = kind.strip_typedefs()
    if kind.code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        return []
    return [name for field in kind.fields() for name in ([field.name] if field.name else _members(field.type))]


def _is_object(kind: gdb.Type) -> bool:
    return "tr_is_TrObject" in _members(kind)


def _pointee(kind: gdb.Type) -> gdb.Type | None:
    kind = kind.strip_typedefs()
    return kind.target() if kind.code == gdb.TYPE_CODE_PTR else None


def _points_to_object(kind: gdb.Type) -> bool:
    target = _pointee(kind)
    return target is not None and _is_object(target)


def _class_name(descriptor: gdb.Value) -> str:
    return descriptor["name"]["text"].string()


def _as_real_class(value: gdb.Value) -> gdb.Value:
    """A built-in class that the game never mentions has no debug information, so its nearest ancestor stands in."""
    descriptor = value["tr_class"]
    if value.address is None:
        return value
    for depth in range(int(descriptor["depth"]), -1, -1):
        ancestor = descriptor["ancestors"][depth]
        prefix = "Tr" if int(ancestor["flags"]) & _CLASS_BUILTIN else ""
        try:
            return value.address.cast(
                gdb.lookup_type(f"struct {prefix}{_class_name(ancestor)}").pointer()
            ).dereference()
        except gdb.error:
            continue
    return value


def _label(value: gdb.Value) -> str:
    real = _as_real_class(value)
    number = f" #{int(real['id'])}" if "tr_is_TrActor" in _members(real.type) else ""
    return _class_name(real["tr_class"]) + number + ("" if real["alive"] else " (dead)")


def _pointer_label(pointer: gdb.Value) -> str:
    if not int(pointer):
        return "NULL"
    try:
        return f"{int(pointer):#x} <{_label(pointer.dereference())}>"
    except (gdb.error, UnicodeError):
        return f"{int(pointer):#x} <not an object>"


def _engine_of(value: gdb.Value) -> int:
    """The engine of a world, an engine or an object, given by pointer; or 0. A world starts with its engine."""
    target = _pointee(value.type)
    if target is None:
        return 0
    if _is_object(target):
        return _engine_of(value["world"]) if int(value) else 0
    tag = target.strip_typedefs().tag
    if tag == "TrWorld" and int(value):
        return int(_read("P", int(value))[0])
    return int(value) if tag == "TrEngine" else 0


def _variables() -> Iterator[gdb.Value]:
    """Those of the selected frame, then of its callers."""
    frame: gdb.Frame | None = gdb.selected_frame()
    for _ in range(_MOST_FRAMES):
        if frame is None:
            return
        try:
            block: gdb.Block | None = frame.block()
        except RuntimeError:
            block = None
        while block is not None and not block.is_static:
            symbols = cast(Iterable[gdb.Symbol], block)
            yield from (each.value(frame) for each in symbols if each.is_argument or each.is_variable)
            block = block.superblock
        frame = frame.older()


class References:
    """Finds the object behind a handle, as tr_get does."""

    # Of the object being printed, whose references these are.
    owner_engine = 0

    @classmethod
    def engine(cls) -> int:
        if cls.owner_engine:
            return cls.owner_engine
        for variable in _variables():
            try:
                if engine := _engine_of(variable):
                    return engine
            except gdb.error:
                continue  # optimised out, or not yet initialised
        return 0

    @staticmethod
    def _words(engine: int) -> list[int]:
        words: list[int] = []
        address = engine
        while address < engine + _ENGINE_BYTES:
            size = _PAGE - address % _PAGE
            try:
                words += _read(f"{size // struct.calcsize('P')}P", address)
            except gdb.MemoryError:
                break
            address += size
        return words

    @classmethod
    def resolve(cls, reference: gdb.Value, engine: int) -> gdb.Value | None:
        """An engine's layout is private, so this tries each array in it that could be the table of slots.

        A handle is never reused, so no wrong array can give a wrong object.
        """
        handle, kind = int(reference["tr_handle"]), reference["tr_target"].type
        slot, words = handle % _SLOT_LIMIT, cls._words(engine)
        for items, count, capacity in zip(words, words[1:], words[2:], strict=False):
            if items < _PAGE or not slot < count <= capacity <= 2 * _SLOT_LIMIT:
                continue
            try:
                found = gdb.Value(items).cast(kind.pointer())[slot]
                if int(found["tr_handle"]) == handle and found["alive"] and _engine_of(found) in (0, engine):
                    return found
            except gdb.error:
                continue
        return None


def _reference(value: gdb.Value) -> str:
    if not int(value["tr_handle"]):
        return "none"
    engine = References.engine()
    if not engine:
        handle = int(value["tr_handle"])
        serial = (handle % (1 << _ERA_SHIFT) if handle >> 62 == 3 else handle) // _SLOT_LIMIT
        return f"ref (serial {serial}; no world in sight)"
    found = References.resolve(value, engine)
    return "ref (gone)" if found is None else f"ref to {_pointer_label(found)}"


def _names(kind: str) -> list[str]:
    """The generated table of tags, levels or the like, if this program has just one."""
    symbols = gdb.lookup_static_symbols(f"tr_{kind}_table")
    if len(symbols) != 1:
        return []
    table = symbols[0].value()
    rows = [table[index] for index in range(table.type.range()[1] + 1)]
    return [(row["name"] if "name" in _members(row.type) else row)["text"].string() for row in rows]


def _name(kind: str, number: int) -> str:
    names = _names(kind) if kind == "channel" else ["none", *_names(kind)]
    return names[number] if 0 <= number < len(names) else str(number)


def _tags(actor: gdb.Value) -> list[str]:
    """The bits of the first 64 are in the actor, and the rest follow it in memory."""
    names, words = _names("tag"), [int(actor["tr_first_tags"])]
    if more := len(names[1:]) // 64:
        words += _read(f"{more}Q", int(actor.address) + int(actor["tr_class"]["size"]))
    return [name for bit, name in enumerate(names) if words[bit // 64] >> bit % 64 & 1]


class Text:
    def __init__(self, text: str) -> None:
        self._text = text

    def to_string(self) -> str:
        return self._text


class String:
    def __init__(self, value: gdb.Value) -> None:
        self._text, self._length = value["tr_text"], int(value["tr_length"])

    def to_string(self) -> Any:
        return self._text.lazy_string(length=self._length) if self._length else ""

    def display_hint(self) -> str:
        return "string"


class List:
    def __init__(self, value: gdb.Value) -> None:
        self._items, self._count = value["items"], int(value["count"])

    def to_string(self) -> str:
        return f"list of {self._count}"

    def children(self) -> Children:
        return ((f"[{index}]", self._items[index]) for index in range(self._count))

    def display_hint(self) -> str:
        return "array"


class Union:
    """The variants lie side by side, and only one means anything."""

    def __init__(self, value: gdb.Value, variant: str | None) -> None:
        self._value, self._variant = value, variant

    def children(self) -> Children:
        yield "kind", self._value["kind"]
        if self._variant:
            yield self._variant, self._value[self._variant]


class Object:
    def __init__(self, value: gdb.Value, heading: str) -> None:
        self._value, self._heading = _as_real_class(value), heading

    def to_string(self) -> str:
        return self._heading

    def children(self) -> Children:
        value, outer = self._value, References.owner_engine
        References.owner_engine = _engine_of(value["world"]) or outer
        try:
            names = _members(value.type)
            for name in (each for each in names if not each.startswith("tr_")):
                # Objects point at each other in circles, so one inside another is only named.
                yield name, _pointer_label(value[name]) if _points_to_object(value[name].type) else value[name]
            # Without a world it may be a class's defaults, which no tags follow.
            if "tr_is_TrActor" in names and value.address is not None and int(value["world"]):
                yield "tags", f"[{', '.join(_tags(value))}]"
        finally:
            References.owner_engine = outer


def _union(value: gdb.Value, name: str) -> Union | None:
    """A variant's constant is its name in upper case, after the union's."""
    kind = value["kind"]
    if kind.type.strip_typedefs().tag != f"{name}Kind":
        return None
    variants = _members(value.type)[1:]
    if not all((value[each].type.name or "").startswith("tr_variant_") for each in variants):
        return None
    constants = {each.enumval: each.name or "" for each in kind.type.strip_typedefs().fields()}
    if int(kind) not in constants:
        return None
    wanted = constants[int(kind)].replace("_", "")
    return Union(value, next((each for each in variants if (name + each).replace("_", "").upper() == wanted), None))


def _typedef_names(kind: gdb.Type) -> Iterator[str]:
    while kind.code == gdb.TYPE_CODE_TYPEDEF:
        yield kind.name or ""
        kind = kind.target()


def _printer(value: gdb.Value) -> object:
    kind = value.type.strip_typedefs()
    for name in _typedef_names(value.type):
        if name in _NAME_TABLES:
            return Text(_name(_NAME_TABLES[name], int(value)))
        if name in _VECTORS:
            return Text(f"({', '.join(f'{float(value[axis]):.7g}' for axis in 'xyzw'[: _VECTORS[name]])})")
    if (target := _pointee(kind)) is not None:
        if target.strip_typedefs().tag == "TrClass":
            return Text(f"class {_class_name(value)}" if int(value) else "none")
        return Object(value.dereference(), _pointer_label(value)) if _is_object(target) and int(value) else None
    members = _members(kind)
    if "tr_is_TrObject" in members:
        return Object(value, _label(value))
    if members == ["tr_handle", "tr_target"]:
        return Text(_reference(value))
    if kind.tag == "TrString":
        return String(value)
    if (kind.tag or "").startswith("TrList_"):
        return List(value)
    return _union(value, kind.tag) if kind.tag and members[:1] == ["kind"] else None


class Printers(gdb.printing.PrettyPrinter):
    def __call__(self, value: gdb.Value) -> Any:
        try:
            return _printer(value)
        except (gdb.error, UnicodeError):
            return None  # not initialised, or optimised out: gdb shows what there is


class Get(gdb.Function):
    """$tr_get(ref [, world]) is the object behind a reference, or NULL. Any object of the world can stand for it."""

    def invoke(self, *arguments: gdb.Value) -> gdb.Value:
        if len(arguments) not in (1, 2) or "tr_target" not in _members(arguments[0].type):
            raise gdb.GdbError("$tr_get takes a reference, and optionally its world")
        engine = _engine_of(arguments[1]) if arguments[1:] else References.engine()
        if not engine:
            raise gdb.GdbError("no world in sight: write $tr_get(ref, world)")
        found = References.resolve(arguments[0], engine)
        return gdb.Value(0).cast(arguments[0]["tr_target"].type) if found is None else found


def _forget_owner(_event: object) -> None:
    """An IDE may leave an object half listed when the game goes on."""
    References.owner_engine = 0


gdb.printing.register_pretty_printer(None, Printers("troupe"), replace=True)
gdb.events.cont.connect(_forget_owner)
Get("tr_get")
