"""game.step: a number of seconds, or a fraction."""

import re

from ..syntax import Node, Scalar
from .reader import Reader, describe

SHORTEST_STEP, LONGEST_STEP = 0.001, 1

_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
STEP = f"({_NUMBER})(?: */ *({_NUMBER}))?"


def read_step(reader: Reader, node: Node) -> float:
    found = re.fullmatch(STEP, node.text) if isinstance(node, Scalar) else None
    if not found:
        reader.expected(node, "seconds", "write 0.02 or 1/50")
        return 0
    top, bottom = float(found[1]), float(found[2] or 1)
    if bottom > 0 and SHORTEST_STEP <= top / bottom <= LONGEST_STEP:
        return top / bottom
    is_rate = not found[2] and LONGEST_STEP < top <= 1 / SHORTEST_STEP
    hint = f"did you mean 1/{found[1]}?" if is_rate else ""
    reader.error(node, f"{describe(node)} is out of range: a step is from 1/1000 to 1 second", hint)
    return 0
