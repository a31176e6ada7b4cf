"""The hunt for cost that grows faster than the work: each case at a large game's size, and at ten times that."""

from .workload import TROUPE, Flat, Side, Workload

# Cost in the square of the size gives 10. Leaving the processor's caches can give 2 or 3.
GROWTH = 4


def _scale(name: str, title: str, unit: str, size: int, program: str = "bench_scale") -> Workload:
    return Workload(
        name=f"scale-{name}",
        title=title,
        unit=unit,
        sides=(Side(TROUPE, program),),
        sizes=(size // 10, size),
        targets=(Flat(GROWTH, size, size // 10),),
    )


WORKLOADS = [
    _scale("actors", "Tick, in a game of 1,000 tags", "ns an actor", 1_000_000),
    _scale("destroy", "Spawn, then destroy everything in one frame", "ns an actor", 1_000_000),
    _scale("overlaps", "The same, with each actor overlapping two others", "ns an actor", 100_000),
    _scale("lookups", "Every actor finds, counts and loops in its tick", "ns an actor", 100_000),
    _scale("timers", "Spawn, set a timer that fires or lapses, destroy", "ns a timer", 100_000),
    _scale("listeners", "Spawn, hear an event, destroy", "ns a listener", 10_000),
    _scale("handlers", "A host subscribes, replaces and ends handlers", "ns a handler", 10_000),
    _scale("components", "Attach to one actor, tick, detach oldest first", "ns a component", 1_000),
    _scale("search", "Find the last of an actor's attached components", "ns a component passed", 1_000),
    _scale("tags", "Replace every actor of 1,000 tags", "ns an actor", 100_000),
    _scale("bots", "Add bots, then remove them oldest first", "ns a bot", 10_000),
    _scale("players", "Add players, then remove them oldest first", "ns a player", 10_000),
    _scale("generate-classes", "Generate classes", "µs a class", 2_000, "generate/measure.py"),
    _scale("generate-level", "Generate a level", "µs an actor", 20_000, "generate/measure.py"),
    _scale("compile", "Compile a level at -O2", "µs an actor", 20_000, "scale/compile_level.py"),
]
