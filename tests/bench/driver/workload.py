"""How a benchmark is declared. Each module named workloads_*.py has a list of them, WORKLOADS."""

from dataclasses import dataclass

TROUPE = "Troupe"


@dataclass(frozen=True)
class Side:
    """One program, run as `PROGRAM WORKLOAD SIZE [CLASSES]`."""

    name: str
    # A CMake target, or the path from tests/bench of a .py script. $TROUPE_BENCH_BUILD names the build folder.
    program: str
    # WORKLOAD, where it is not the workload's name. Sides that share a name are modes of one peer: the best one counts.
    argument: str = ""
    # Whether its checksum must be Troupe's.
    checked: bool = True


@dataclass(frozen=True)
class Faster:
    """At this size, the peer's value is at least `times` Troupe's."""

    peer: str
    times: float
    size: int


@dataclass(frozen=True)
class Within:
    """At this size, Troupe's value is at most `times` the peer's."""

    peer: str
    times: float
    size: int


@dataclass(frozen=True)
class AtMost:
    """At this size, what Troupe's side prints under `key` is at most `limit`."""

    limit: float
    size: int
    key: str = "value"
    # Where the limit comes from, if that is a figure which this run does not measure.
    origin: str = ""


@dataclass(frozen=True)
class Flat:
    """Troupe's value at this size is at most `times` its value at the size `base`."""

    times: float
    size: int
    base: int


Target = Faster | Within | AtMost | Flat


@dataclass(frozen=True)
class Workload:
    name: str
    title: str
    # What a value is, such as "ns a body". Less is always better.
    unit: str
    # One is named TROUPE.
    sides: tuple[Side, ...]
    sizes: tuple[int, ...]
    targets: tuple[Target, ...] = ()
    # Each CLASSES, where the programs take it.
    classes: tuple[int, ...] = ()
    # Whether the value is a count that never varies, so that one round is enough.
    exact: bool = False
    # How far a checksum, read as a number, may differ from Troupe's, as a fraction of it.
    tolerance: float = 0.0
