"""Navigation. A checksum is how many are still walking at the end."""

from .workload import TROUPE, Side, Within, Workload

STRAIGHT = Side("walking straight", "navigation_chase", "straight")

WORKLOADS = [
    Workload(
        "chase",
        "Agents chase a moving target among pillars",
        "ms a frame",
        (Side(TROUPE, "navigation_chase"), STRAIGHT),
        (1_000,),
        (Within(STRAIGHT.name, 2, 1_000),),
        tolerance=0.1,
    )
]
