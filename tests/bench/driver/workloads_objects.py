"""Actors and their components, beside C++ objects, EnTT, three.js and a flat array."""

from .workload import FLOOR, TROUPE, AtMost, Faster, Flat, Grows, Side, Target, Within, Workload

SMALL, MEDIUM, LARGE, HUGE = 1_000, 10_000, 100_000, 1_000_000

GAME = Side(TROUPE, "bench_troupe")
ALONE = Side(TROUPE, "bench_troupe_alone")
ARRAY = Side(FLOOR, "bench_floor")
OBJECTS = Side("C++ objects", "bench_objects")
ORDERED = Side("EnTT ordered", "bench_entt")
UNORDERED = Side("EnTT unordered", "bench_entt_unordered")
ENTT = Side("EnTT", "bench_entt")
THREE = Side("three.js", "objects/three.mjs", sizes=(LARGE,))
MEMCPY = Side("memcpy", "bench_troupe_alone", "memcpy")


def at_every_size(name: str, title: str, peers: tuple[Side, ...], *targets: Target, slow: bool = False) -> Workload:
    return Workload(
        name,
        title,
        "ns an actor",
        sides=(GAME, *peers, ARRAY),
        sizes=(SMALL, MEDIUM, LARGE),
        full_sizes=(HUGE,),
        targets=(*targets, Grows()),
        classes=(4,) if slow else (4, 32),
        full_classes=(32,) if slow else (),
    )


def beside_memcpy(name: str, title: str) -> Workload:
    return Workload(name, title, "ns an actor", (ALONE, MEMCPY), (MEDIUM,), (Within(MEMCPY.name, 3, MEDIUM),))


WORKLOADS = [
    at_every_size(
        "tick",
        "Tick",
        (OBJECTS, ORDERED, UNORDERED, THREE),
        Faster(OBJECTS.name, 6, LARGE),
        Faster(ORDERED.name, 1.5, LARGE),
        Faster(THREE.name, 25, LARGE),
    ),
    at_every_size(
        "tick-churned", "Tick after 50 frames of churn", (OBJECTS, ORDERED), Faster(OBJECTS.name, 8, LARGE), slow=True
    ),
    at_every_size(
        "churn",
        "Replace a tenth, and tick",
        (OBJECTS, ORDERED),
        Faster(OBJECTS.name, 10, LARGE),
        Faster(ORDERED.name, 5, LARGE),
        slow=True,
    ),
    Workload(
        "one-actor", "Replace one actor a frame", "ns a frame", (GAME, ARRAY), (SMALL, LARGE), (Flat(2, LARGE, SMALL),)
    ),
    at_every_size(
        "component",
        "Find a component by base class",
        (OBJECTS, ENTT),
        Faster(OBJECTS.name, 25, SMALL),
        Faster(ENTT.name, 2, SMALL),
    ),
    at_every_size("by-tag", "Visit the 1% with a tag", (ENTT,), Faster(ENTT.name, 2, LARGE)),
    at_every_size("by-class", "Visit the 1% of a class", (ENTT,), Faster(ENTT.name, 2, LARGE)),
    beside_memcpy("snapshot", "Take a snapshot"),
    beside_memcpy("restore", "Restore a snapshot"),
    Workload(
        "memory",
        "Memory, indexes included",
        "bytes an actor",
        sides=(GAME, OBJECTS, ENTT),
        sizes=(LARGE,),
        targets=(Within(OBJECTS.name, 0.6, LARGE),),
        classes=(4, 32),
        exact=True,
    ),
    Workload(
        "allocations",
        "Allocations under churn, once warm",
        "calls a frame",
        sides=(ALONE,),
        sizes=(MEDIUM,),
        targets=(AtMost(0, MEDIUM),),
        classes=(4, 32),
        exact=True,
    ),
]
