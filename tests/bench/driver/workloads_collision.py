"""Collision, beside Bullet. A checksum is a count of contacts or of rays that hit."""

from .workload import TROUPE, Faster, Side, Workload

# Bullet rounds a box's corners by its margin, and lets a ray out of a shape that it starts in.
TOLERANCE = 0.03


def beside_bullet(name: str, title: str, size: int, times: float | None = None) -> Workload:
    return Workload(
        name=name,
        title=title,
        unit="ms a frame",
        sides=(
            Side(TROUPE, "collision_troupe"),
            Side("Bullet", "collision_bullet"),
            Side("Bullet", "collision_bullet", f"{name}-deferred"),
        ),
        sizes=(size,),
        targets=(Faster("Bullet", times, size),) if times else (),
        tolerance=TOLERANCE,
    )


WORKLOADS = [
    beside_bullet("pass", "Collision pass, all moving", 10_000, 12),
    beside_bullet("level", "Collision pass in a level", 10_000, 5),
    beside_bullet("rays", "A batch of rays among as many movers", 10_000, 12),
    beside_bullet("lookouts", "1,000 movers each cast a ray among fixed colliders", 100_000),
]
