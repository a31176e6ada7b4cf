"""The keys, mouse buttons, gamepad and touch controls of troupe/keys.h, and the ways that people spell them."""

from dataclasses import dataclass
from string import ascii_uppercase, digits


def _fold(name: str) -> str:
    return name.replace("_", "").lower()


@dataclass(frozen=True)
class Device:
    noun: str
    c_type: str
    c_prefix: str
    controls: tuple[str, ...]  # as they follow the prefix in C
    aliases: dict[str, str]

    def spellings(self) -> dict[str, str]:
        """From each spelling, as a hint shows it, to its control."""
        own = {each.title().replace("_", "") if self is KEYBOARD else each.lower(): each for each in self.controls}
        return own | self.aliases

    def find(self, name: str) -> str | None:
        return _FOLDED[self.noun].get(_fold(name))


_SIDED = {"Shift": "SHIFT", "Control": "CONTROL", "Alt": "ALT", "Meta": "SUPER"}
_KEYPAD = ("DECIMAL", "DIVIDE", "MULTIPLY", "SUBTRACT", "ADD", "ENTER", "EQUAL")
_DIRECTIONS = ("UP", "RIGHT", "DOWN", "LEFT")
_NAMED_KEYS = """
SPACE APOSTROPHE COMMA MINUS PERIOD SLASH SEMICOLON EQUAL LEFT_BRACKET BACKSLASH RIGHT_BRACKET GRAVE_ACCENT WORLD_1
WORLD_2 ESCAPE ENTER TAB BACKSPACE INSERT DELETE PAGE_UP PAGE_DOWN HOME END CAPS_LOCK SCROLL_LOCK NUM_LOCK PRINT_SCREEN
PAUSE MENU
"""

KEYBOARD = Device(
    "key",
    "TrKey",
    "TR_KEY_",
    (
        *ascii_uppercase,
        *digits,
        *_DIRECTIONS,
        *_NAMED_KEYS.split(),
        *(f"F{number}" for number in range(1, 26)),
        *(f"KP_{each}" for each in (*digits, *_KEYPAD)),
        *(f"{side}_{each}" for side in ("LEFT", "RIGHT") for each in _SIDED.values()),
    ),
    # The browser's KeyboardEvent.code, where it differs.
    {
        **{f"Key{each}": each for each in ascii_uppercase},
        **{f"Digit{each}": each for each in digits},
        **{f"Arrow{each.title()}": each for each in _DIRECTIONS},
        **{f"Numpad{each.title()}": f"KP_{each}" for each in (*digits, *_KEYPAD)},
        **{name + side: f"{side.upper()}_{each}" for side in ("Left", "Right") for name, each in _SIDED.items()},
        "Quote": "APOSTROPHE",
        "Backquote": "GRAVE_ACCENT",
        "BracketLeft": "LEFT_BRACKET",
        "BracketRight": "RIGHT_BRACKET",
        "IntlBackslash": "WORLD_1",
        "ContextMenu": "MENU",
    },
)

MOUSE = Device("mouse button", "TrMouseButton", "TR_MOUSE_", ("LEFT", "RIGHT", "MIDDLE", "BACK", "FORWARD"), {})

GAMEPAD = Device(
    "gamepad control",
    "TrGamepadControl",
    "TR_GAMEPAD_",
    (
        *("A", "B", "X", "Y", "BACK", "START", "GUIDE"),
        *(f"{side}_{each}" for side in ("LEFT", "RIGHT") for each in ("BUMPER", "THUMB", "TRIGGER")),
        *(f"{pad}_{each}" for pad in ("DPAD", "LEFT_STICK", "RIGHT_STICK") for each in _DIRECTIONS),
    ),
    {"cross": "A", "circle": "B", "square": "X", "triangle": "Y"},
)

_TOUCH_BUTTONS = ("A", "B", "X", "Y", "LEFT_BUMPER", "RIGHT_BUMPER", "BACK", "START")
_STICKS = ("LEFT_STICK", "RIGHT_STICK")

TOUCH = Device(
    "touch control",
    "TrTouchControl",
    "TR_TOUCH_",
    (*_TOUCH_BUTTONS, *(f"{stick}_{each}" for stick in _STICKS for each in _DIRECTIONS)),
    {},
)

# What is drawn on the screen, by its key in game.touch, and the control that it goes by in C.
TOUCH_PARTS = {each.lower(): f"{each}_UP" for each in _STICKS} | {each.lower(): each for each in _TOUCH_BUTTONS}


def touch_part(control: str) -> str:
    """The stick or button that a touch control belongs to."""
    return (control.rpartition("_")[0] if control.startswith(_STICKS) else control).lower()


# By the key of an action that lists their controls.
DEVICES = {"keys": KEYBOARD, "mouse": MOUSE, "gamepad": GAMEPAD, "touch": TOUCH}

# Those that can differ by seat.
SEAT_DEVICES = ("keys", "mouse", "gamepad")
MAX_SEATS = 16

VECTOR_PARTS = ("left", "right", "down", "up")
CURSORS = ("arrow", "hand", "crosshair", "text", "hidden")
MAX_WINDOW_SIDE = 16384

_FOLDED = {each.noun: {_fold(name): found for name, found in each.spellings().items()} for each in DEVICES.values()}
