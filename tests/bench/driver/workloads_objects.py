"""Actors and their components, beside C++ objects and EnTT."""

from .workload import TROUPE, Faster, Side, Within, Workload

SMALL, MEDIUM, LARGE = 1_000, 10_000, 100_000
EACH = "ns an actor"

GAME = Side(TROUPE, "bench_troupe")
OBJECTS = Side("C++ objects", "bench_objects")
ORDERED = Side("EnTT ordered", "bench_entt")
UNORDERED = Side("EnTT unordered", "bench_entt_unordered")
SNAPSHOTS = Side(TROUPE, "bench_snapshots"), Side("memcpy", "bench_snapshots", "memcpy")
# The second is a stretch.
AHEAD = Faster(ORDERED.name, 1, LARGE), Faster(ORDERED.name, 1.5, LARGE)

WORKLOADS = [
    Workload("tick", "Tick", EACH, (GAME, OBJECTS, ORDERED, UNORDERED), (MEDIUM, LARGE), AHEAD, classes=(4, 32)),
    Workload("tick-churned", "Tick after 50 frames of churn", EACH, (GAME, ORDERED), (LARGE,), AHEAD),
    Workload("churn", "Replace a tenth, and tick", EACH, (GAME, ORDERED), (LARGE,), (Faster(ORDERED.name, 3, LARGE),)),
    Workload("component", "Find a component by type", EACH, (GAME, Side("EnTT", "bench_entt")), (SMALL, LARGE)),
    Workload("memory", "Memory, indexes included", "bytes an actor", (GAME, OBJECTS, ORDERED), (LARGE,), exact=True),
    Workload(
        "crowd-tick",
        "Actors move, each with a component that ticks",
        EACH,
        (Side(TROUPE, "bench_troupe", "tick"),),
        (500_000,),
    ),
    Workload(
        "snapshot", "Take a snapshot, after all have moved", EACH, SNAPSHOTS, (MEDIUM,), (Within("memcpy", 3, MEDIUM),)
    ),
    Workload(
        "restore", "Restore one, after all have moved", EACH, SNAPSHOTS, (MEDIUM,), (Within("memcpy", 3, MEDIUM),)
    ),
]
