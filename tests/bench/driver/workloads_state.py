"""The hash, rollback, history and saves. A checksum is the world's hash."""

from .workload import TROUPE, AtMost, Side, Within, Workload

ROLLBACK, SAVES = "state_rollback", "state_saves"
MEDIUM, LARGE = 10_000, 100_000
FRAMES_ALONE = Side("the 8 frames alone", ROLLBACK, "frames")
ANOTHER_RUN = " (only a guide, since 0.1.0 was timed in another run)"


def within(name: str, title: str, unit: str, size: int, times: float, baseline: Side) -> Workload:
    sides = Side(TROUPE, baseline.program), baseline
    return Workload(name, title, unit, sides, (size,), (Within(baseline.name, times, size),), exact=unit == "MiB")


def fifth_of_first_release(name: str, title: str, unit: str, before: float) -> Workload:
    exact = unit == "MiB"
    origin = f"a fifth of 0.1.0's {before:,}" + ("" if exact else ANOTHER_RUN)
    target = AtMost(before / 5, LARGE, origin=origin)
    return Workload(name, title, unit, (Side(TROUPE, SAVES),), (LARGE,), (target,), exact=exact)


WORKLOADS = [
    within("hash", "Hash actors with colliders", "ms", MEDIUM, 2, Side("a snapshot", ROLLBACK, "take")),
    Workload(
        "rollback",
        "Roll back 8 frames of 100 movers, among actors of a `fixed` class",
        "ms",
        (Side(TROUPE, ROLLBACK), FRAMES_ALONE),
        (LARGE,),
        # Slower frames would flatter the first.
        (Within(FRAMES_ALONE.name, 1.5, LARGE), AtMost(4.2, LARGE, origin=f"1.5× 0.1.0's frames{ANOTHER_RUN}")),
    ),
    within(
        "history", "300 frames of history, at rest", "MiB", MEDIUM, 5, Side("one snapshot", ROLLBACK, "one-snapshot")
    ),
    fifth_of_first_release("save", "Save actors with a mesh and a collider", "ms", 2_600),
    fifth_of_first_release("load", "Load them", "ms", 8_600),
    fifth_of_first_release("save-size", "Their file", "MiB", 204),
    within(
        "save-memory", "Peak memory, saving or loading", "MiB", LARGE, 3, Side("the world alone", SAVES, "world-memory")
    ),
]
