"""Finds the functions that a C file defines. It follows no #include and expands no macro."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..diagnostics import Place, Source

_TOKEN = re.compile(
    r"""(?P<blank>/\*.*?(?:\*/|\Z) | //(?:\\\n|[^\n])* | \\\n | [^\S\n]+)
      | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'? | \d(?:'?\w)* | \w+ | &&|\|\| | .""",
    re.VERBOSE | re.DOTALL,
)
_QUALIFIERS = ("const", "volatile", "struct", "register", "restrict")
_ATTRIBUTES = ("__attribute__", "__declspec")


class _Token(NamedTuple):
    text: str
    offset: int
    conditional: bool


class _Span(Place):
    __slots__ = ("length",)

    def __init__(self, source: Source, token: _Token) -> None:
        line_start = source.text.rfind("\n", 0, token.offset) + 1
        super().__init__(source, source.text.count("\n", 0, line_start), token.offset - line_start)
        self.length = len(token.text)

    @property
    def width(self) -> int:
        return self.length


class Definition(NamedTuple):
    name: str
    place: Place
    parameter_types: list[str]  # without qualifiers or stars
    static: bool
    conditional: bool  # under an #if that only the compiler can decide


@dataclass
class Scan:
    definitions: list[Definition] = field(default_factory=list)
    used: set[str] = field(default_factory=set)  # every word in a body, an initializer or a macro


@dataclass
class _Conditional:
    """An open #if. None stands for a condition that cannot be known here."""

    live: bool | None = False
    taken: bool | None = False
    balance: int = 0  # braces that this branch has opened and not closed

    def enter(self, condition: bool | None) -> None:
        self.balance = 0
        if self.taken or condition is False:
            self.live = False
        else:
            self.live = None if self.taken is None else condition
            self.taken = condition


def scan(path: str, text: str) -> Scan:
    source = Source(path, re.sub("\r\n?", "\n", text))
    found = Scan()
    head: list[_Token] = []
    depth = 0
    for token in _compiled_tokens(source.text, found.used):
        if depth:
            depth += (token.text == "{") - (token.text == "}")
            found.used.add(token.text)
        elif token.text in ("{", "}", ";"):
            words = [each.text for each in head]
            if "=" in words:
                found.used.update(words[words.index("=") :])
            elif token.text == "{" and (definition := _definition(source, head)):
                found.definitions.append(definition)
            depth = int(token.text == "{" and words[-2:] != ["extern", '"C"'])
            head = []
        else:
            head.append(token)
    return found


def _lines(text: str) -> Iterator[list[re.Match[str]]]:
    line: list[re.Match[str]] = []
    for match in _TOKEN.finditer(text + "\n"):
        if match[0] == "\n" and line:
            yield line
            line = []
        elif match[0] != "\n" and not match["blank"]:
            line.append(match)
    if line:
        yield line


def _compiled_tokens(text: str, in_macros: set[str]) -> Iterator[_Token]:
    """Leaves out directives, and branches that are certainly off."""
    opened: list[_Conditional] = []
    for line in _lines(text):
        words = [match[0] for match in line]
        is_live = all(each.live is not False for each in opened)
        directive = words[1] if words[0] == "#" and len(words) > 1 else ""
        if directive in ("if", "ifdef", "ifndef"):
            opened.append(_Conditional())
            opened[-1].enter(_evaluate(words[2:]) if directive == "if" else None)
        elif directive in ("elif", "elifdef", "elifndef", "else") and opened:
            balance = opened[-1].balance
            opened[-1].enter(directive == "else" or (_evaluate(words[2:]) if directive == "elif" else None))
            if opened[-1].live is not False:
                # Each branch opens or closes the same braces, and only one of them may count.
                undo = ["}"] * balance + ["{"] * -balance
                yield from (_Token(each, line[0].start(), True) for each in undo)
            else:
                opened[-1].balance = balance
        elif directive == "endif" and opened:
            balance = opened.pop().balance
            if opened:
                opened[-1].balance += balance
        elif is_live and directive == "define":
            in_macros.update(words[3:])
        elif is_live and words[0] != "#":
            if opened:
                opened[-1].balance += words.count("{") - words.count("}")
            conditional = any(each.live is None for each in opened)
            yield from (_Token(match[0], match.start(), conditional) for match in line)


def _evaluate(words: list[str]) -> bool | None:
    """Decides `0`, `1`, and conditions that they settle, such as `0 && DEBUG`."""
    text = re.sub(r"\( (\w+) \)", r"\1", " ".join(words))
    if re.fullmatch(r"\d+[uUlL]*|true|false", text):
        return not re.fullmatch("0+[uUlL]*|false", text)
    return False if "0" in text.split(" && ") and "||" not in words and "!" not in words else None


def _definition(source: Source, head: list[_Token]) -> Definition | None:
    """Reads what comes before a brace at file scope."""
    words = [each.text for each in head]
    end = len(words)
    while (start := _opening(words, end)) and words[start - 1] in _ATTRIBUTES:
        end = start - 1
    if not start:
        return None
    # A name may stand in parentheses, to keep a macro off it.
    at = start - 2 if words[start - 1] == ")" else start - 1
    if not words[at].isidentifier():
        return None
    parameters = " ".join(each for each in words[start + 1 : end - 1] if each not in _QUALIFIERS).split(",")
    types = [each.split()[0] for each in parameters if each.strip()]
    return Definition(words[at], _Span(source, head[at]), types, "static" in words[:at], head[at].conditional)


def _opening(words: list[str], end: int) -> int:
    """Where the parentheses that close just before `end` open, or 0."""
    depth = 0
    for at in reversed(range(end)):
        depth += (words[at] == ")") - (words[at] == "(")
        if depth <= 0:
            return at if words[at] == "(" else 0
    return 0
