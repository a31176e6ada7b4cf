"""What has been written: for undoing it, and for finding an actor in a file that the running game has yet to see."""

import hashlib
from collections import defaultdict, deque
from pathlib import Path
from typing import NamedTuple

from .refusal import Refusal

# Past either, the oldest is forgotten.
MAX_STEPS = 1000
MAX_UNDO_BYTES = 256 << 20


class Shift(NamedTuple):
    """An actor has come, by 1, or gone, by -1."""

    level: str
    row: int
    by: int


class Step(NamedTuple):
    what: str
    path: Path
    before: bytes
    after: bytes
    shift: Shift | None = None

    def reversed(self) -> "Step":
        shift = self.shift and self.shift._replace(by=-self.shift.by)
        return Step(self.what, self.path, self.after, self.before, shift)


class _Write(NamedTuple):
    before: bytes  # these two are digests
    after: bytes
    shift: Shift | None


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


class History:
    def __init__(self) -> None:
        self.done: deque[Step] = deque(maxlen=MAX_STEPS)
        self.undone: deque[Step] = deque()
        self._writes: dict[Path, deque[_Write]] = defaultdict(lambda: deque(maxlen=MAX_STEPS))

    def add(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(len(each.before) + len(each.after) for each in self.done) > MAX_UNDO_BYTES:
            self.done.popleft()

    def note_write(self, step: Step) -> None:
        self._writes[step.path].append(_Write(_digest(step.before), _digest(step.after), step.shift))

    def shifts(self, path: Path, running: bytes, now: bytes) -> list[Shift]:
        """Those that lead from one text of a file to another. Refused unless writes of ours alone do."""
        shifts: list[Shift] = []
        wanted, reached = _digest(running), _digest(now)
        passed = {reached: shifts}
        for write in reversed(self._writes[path]):
            if reached == wanted or write.after != reached:
                break
            reached = write.before
            # What was done and undone since this text moved no actor.
            shifts = passed.setdefault(reached, [write.shift, *shifts] if write.shift else shifts)
        if reached != wanted:
            raise Refusal(f"{path.name} has changed since the running game was built from it, so nothing was written")
        return shifts


def shifted(row: int, level: str, shifts: list[Shift]) -> int:
    for shift in shifts:
        if shift.level == level and row >= shift.row:
            if row == shift.row and shift.by < 0:
                raise Refusal("that actor has just been deleted from the level")
            row += shift.by
    return row
