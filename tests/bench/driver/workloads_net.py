"""The arena as a networked game. A size is how many peers play."""

from .workload import TROUPE, AtMost, Side, Workload

ARENA = (Side(TROUPE, "net_arena"),)
PEERS = (2, 4, 8)

WORKLOADS = [
    Workload(
        "net-rollback",
        "Roll back 8 frames of the arena, by peers",
        "ms",
        ARENA,
        PEERS,
        tuple(AtMost(1.66, peers, origin="a tenth of a 60 Hz frame") for peers in PEERS),
    ),
    Workload(
        "net-link",
        "A link's traffic, both ways, by peers",
        "KB a second",
        ARENA,
        PEERS,
        tuple(AtMost(10, peers) for peers in PEERS),
        exact=True,
    ),
]
