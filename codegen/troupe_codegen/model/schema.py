"""A whole checked schema, and the parts of it that are not types."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..diagnostics import Place
from .declarations import Class, Enum, Event, Field, Named, Record, Struct, Type, Union, Value, Variant

Bindings = dict[str, tuple[str, ...]]  # the controls of each of controls.DEVICES


@dataclass(eq=False, repr=False)
class Action(Named):
    analog: bool
    bindings: Bindings
    seats: dict[int, Bindings] = field(default_factory=dict)  # only of the devices that each has its own of
    vector: tuple["Action", ...] = ()  # in the order of controls.VECTOR_PARTS


@dataclass(eq=False, repr=False)
class Cue(Named):
    """A file, or else synthesised."""

    file: str
    wave: str
    frequency: float
    sweep: float  # the frequency at the end; 0 for none
    duration: float
    gain: float
    range: float  # 0 for none
    bus: Named | None
    file_place: Place


@dataclass(eq=False, repr=False)
class Asset(Named):
    kind: str
    path: str
    path_place: Place
    fallbacks: tuple["Asset", ...] = ()


class Patch(NamedTuple):
    """One value that a level writes over an actor's defaults."""

    path: tuple[Field | Variant, ...]
    type: Type
    value: Value  # a Variant alone sets only the kind of a union


class LevelActor(NamedTuple):
    type: Class
    place: Place
    name: str
    doc: str
    tags: tuple[Named, ...]  # in addition to the class's
    patches: list[Patch]
    parent: int | None = None  # its row


@dataclass(eq=False, repr=False)
class Level(Named):
    mode: Class
    load: bool
    assets: tuple[Asset, ...]
    actors: list[LevelActor] = field(default_factory=list)
    mode_patches: list[Patch] = field(default_factory=list)
    camera_patches: list[Patch] = field(default_factory=list)
    options: dict[Field, Value] = field(default_factory=dict)  # the defaults of all its mode's, if it changes any


class TouchPart(NamedTuple):
    """A stick or a button on the screen, in logical units."""

    control: str  # of controls.TOUCH
    label: str
    position: tuple[float, ...]
    radius: float


class Window(NamedTuple):
    size: tuple[int, ...]  # empty for the game's
    cursor: str  # of controls.CURSORS
    full_screen: bool
    vsync: bool
    fill: bool
    resizable: bool


@dataclass(eq=False, repr=False)
class Game(Named):
    window: Window
    keep_settings: bool
    title: str
    size: tuple[float, ...]
    background: tuple[float, ...]
    instance: Class
    start_level: Level
    overlay: bool
    icon: str  # a PNG among the assets, or empty
    icon_place: Place
    touch: list[TouchPart]
    step: float = field(default=0, kw_only=True)  # in seconds; 0 for none
    menu_theme: Value = field(default=None, kw_only=True)  # None for the defaults


@dataclass(frozen=True, eq=False)
class Declarations:
    """What the framework declares, or what a game adds.

    Each table is in an order that the files have no say in: by name, except that a struct, union or class follows
    those that it is built from, and that the default channel comes first.
    """

    enums: dict[str, Enum] = field(default_factory=dict)
    compounds: dict[str, Struct | Union] = field(default_factory=dict)
    classes: dict[str, Class] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    tags: dict[str, Named] = field(default_factory=dict)
    channels: dict[str, Named] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    cues: dict[str, Cue] = field(default_factory=dict)
    buses: dict[str, Named] = field(default_factory=dict)  # those that the cues name
    assets: dict[str, Asset] = field(default_factory=dict)
    levels: dict[str, Level] = field(default_factory=dict)
    reserved: set[str] = field(default_factory=set)  # type names that do not yield to a game's
    private: set[str] = field(default_factory=set)  # structs that only the framework may name

    def public_compounds(self) -> dict[str, Struct | Union]:
        return {name: each for name, each in self.compounds.items() if name not in self.private}

    def name_tables(self) -> dict[str, Mapping[str, Named]]:
        """What C knows by a number, under the word for each kind."""
        return {
            "tag": self.tags,
            "channel": self.channels,
            "action": self.actions,
            "cue": self.cues,
            "bus": self.buses,
            "asset": self.assets,
            "level": self.levels,
        }

    def types(self) -> Iterator[Type]:
        """The type of every field, option, parameter and result declared here."""
        records: list[Record] = list(self.events.values())
        for compound in self.compounds.values():
            records += compound.variants.values() if isinstance(compound, Union) else [compound]
        for record in records:
            yield from (each.type for each in record.fields.values())
        for cls in self.classes.values():
            yield from [each.type for each in cls.own_fields + cls.own_options]
            for method in cls.own_methods:
                yield from (each.type for each in method.params)
                if method.returns:
                    yield method.returns


@dataclass(frozen=True, eq=False)
class Schema:
    """A game on top of the framework; or the framework alone, which has neither `framework` nor `game`."""

    own: Declarations
    framework: Declarations | None
    game: Game | None
    c_names: dict[str, Place] = field(default_factory=dict)  # every name that it declares at file scope
