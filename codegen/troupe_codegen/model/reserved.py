"""The names that C, C++, the C library, cglm and Troupe have taken."""

import re

from . import libc_names

_KEYWORDS = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do
double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace
new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires restrict
return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try
typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
"""
_CGLM_TYPE = re.compile("(i?vec[234]|mat[234](x[234])?|versor)s?")
# Parameters and variables of generated functions, and the ends of runtime names such as tr_class_name.
_GENERATED = "main self event world level dt call actor owner seconds arguments stored options handler user"
_RUNTIME = "is is_buildable name of of_ text opaque"
_X11 = """
Above Always Atom Below Bool Button1 Button2 Button3 Button4 Button5 ButtonPress ButtonRelease Colormap Complex Convex
CurrentTime Cursor Depth Display Drawable Expose False FocusIn FocusOut Font GC KeyCode KeyPress KeyRelease KeySym Mask
None Opposite Pixmap Region Screen Status Success Time True Unsorted Visual Window
"""
_X11_MACROS = "Above Always Below Bool Complex Convex Expose False None Status Success True"
_WINDOWS = """
Arc Beep Chord DrawText Ellipse Escape GetObject LoadImage Pie PlaySound Polygon Polyline Rectangle RoundRect Sleep
BOOL BYTE COLOR_BACKGROUND COLOR_HIGHLIGHT COLOR_MENU COLOR_WINDOW DWORD ERROR_SUCCESS HANDLE INPUT INPUT_KEYBOARD
INPUT_MOUSE KEY_EVENT KEY_READ KEY_WRITE MOUSE_EVENT MOUSE_MOVED POINT RECT SIZE STATUS_PENDING STATUS_TIMEOUT WORD
"""
_WINDOWS_MACROS = (
    "near far small interface pascal cdecl hyper IN OUT ERROR DELETE OPTIONAL TRANSPARENT OPAQUE TRUE FALSE"
)

KEYWORDS = frozenset(_KEYWORDS.split())
MACROS = frozenset(libc_names.MACROS.split() + ["i386", "NDEBUG", "WIN32"])
_TYPES = frozenset(libc_names.TYPES.split())
_FUNCTIONS = frozenset(libc_names.FUNCTIONS.split())
_OURS = frozenset(f"{_GENERATED} {_RUNTIME}".split())
_PREFIX = re.compile("tr_|Tr[A-Z]|TR_|glm|cglms?_|C?GLMS?_|_")
_PLATFORM_MACROS = dict.fromkeys(_X11_MACROS.split(), "X11") | dict.fromkeys(_WINDOWS_MACROS.split(), "windows.h")
_PLATFORM = dict.fromkeys(_X11.split(), "X11") | dict.fromkeys(_WINDOWS.split(), "windows.h") | _PLATFORM_MACROS
_ALL_WORDS = KEYWORDS.union(MACROS, _TYPES, _FUNCTIONS, _OURS, _PLATFORM)
_ALL_PATTERNS = re.compile(f"{_PREFIX.pattern}|{_CGLM_TYPE.pattern}")


def is_free(name: str) -> bool:
    """A quick test that most names pass: neither `refusal` nor `platform_clash` has anything to say."""
    return name not in _ALL_WORDS and not _ALL_PATTERNS.match(name)


def is_foreign_type(name: str) -> bool:
    """Whether a header that every game includes may declare a type or a variable of this name."""
    return name in _TYPES or bool(_CGLM_TYPE.fullmatch(name))


def refusal(name: str, file_scope: bool) -> str | None:
    """Why a game cannot have this C name, if it cannot."""
    if name in KEYWORDS:
        return "it is a keyword of C or C++"
    if name in MACROS:
        return "it is a macro of the C library or the compiler"
    if prefix := _PREFIX.match(name):
        return f"names that start with '{prefix[0]}' are reserved"
    if file_scope and (name in _FUNCTIONS or is_foreign_type(name)):
        return "the C library, POSIX or cglm declares it"
    if file_scope and name in _OURS:
        return "the generated code uses it"
    return None


def platform_clash(name: str, file_scope: bool) -> str | None:
    """The platform header that would clash with this name, if a game included it."""
    return (_PLATFORM if file_scope else _PLATFORM_MACROS).get(name)
