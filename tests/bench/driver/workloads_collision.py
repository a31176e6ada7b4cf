"""Collision, beside Bullet. A checksum is a count of contacts or of rays that hit, or the distance walked."""

from .workload import TROUPE, Faster, Flat, Side, Within, Workload

FRAME = "ms a frame"
# Bullet rounds a box's corners by its margin, lets a ray out of a shape that it starts in, and steps in its own way.
TOLERANCE = 0.03
BATCH = Side("the same rays as one batch", "collision_seekers", "batch")
RAYS_AS_BATCH = Side("as many rays as one batch", "collision_seekers", "batch", checked=False)
NO_QUERY = Side("with no query", "collision_seekers", "none")


def beside_bullet(name: str, title: str, size: int, times: float) -> Workload:
    return Workload(
        name=name,
        title=title,
        unit=FRAME,
        sides=(
            Side(TROUPE, "collision_troupe"),
            Side("Bullet", "collision_bullet"),
            Side("Bullet", "collision_bullet", f"{name}-deferred"),
        ),
        sizes=(size,),
        targets=(Faster("Bullet", times, size),),
        tolerance=TOLERANCE,
    )


def walkers(ground: str, title: str) -> list[Workload]:
    own = Side(TROUPE, "walkers_troupe", ground)
    peers = [Side("Bullet", "walkers_bullet", mode) for mode in (ground, f"{ground}-other")]
    return [
        Workload(
            f"walkers-{ground}",
            title,
            FRAME,
            (own, *peers),
            (1_000,),
            (Faster("Bullet", 6, 1_000),),
            tolerance=TOLERANCE,
        ),
        Workload(f"crowd-{ground}", title, FRAME, (own,), (500, 5_000), (Flat(14, 5_000, 500),)),
    ]


def seekers(query: str, title: str, baseline: Side, times: float) -> Workload:
    sides = Side(TROUPE, "collision_seekers", query), baseline
    targets = (Within(baseline.name, times, 10_000),)
    return Workload(f"movers-{query}", title, FRAME, sides, (10_000,), targets, tolerance=TOLERANCE)


WORKLOADS = [
    *walkers("boxes", "Characters walk on boxes"),
    *walkers("mesh", "Characters walk on a mesh"),
    seekers("ray", "Movers each cast a ray in their tick", BATCH, 3),
    seekers("overlap", "Movers each ask for overlaps in their tick", RAYS_AS_BATCH, 3),
    seekers("walls", "Movers each cast a ray for a channel that none is on", NO_QUERY, 2),
    beside_bullet("lookouts", "1,000 movers each cast a ray among fixed colliders", 100_000, 6),
    beside_bullet("pass", "Collision pass, all moving", 10_000, 12),
    beside_bullet("level", "Collision pass, nine in ten fixed", 10_000, 5),
    beside_bullet("rays", "A batch of rays among as many movers", 10_000, 12),
    Workload(
        "crowd-pass", "Colliders move and hit each other", FRAME, (Side(TROUPE, "collision_troupe", "pass"),), (30_000,)
    ),
]
