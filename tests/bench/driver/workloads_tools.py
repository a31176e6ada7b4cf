"""The renderer's workloads."""

from .workload import TROUPE, AtMost, Faster, Side, Workload

EACH = "a call each"
SORTED = "a call each, sorted by shape"

WORKLOADS = [
    Workload(
        name="submit",
        title="Submit moving meshes of 4 shapes, to a driver that draws nothing",
        unit="ns a mesh",
        sides=(Side(TROUPE, "submit_troupe"), Side(EACH, "submit_each"), Side(SORTED, "submit_each", "submit-sorted")),
        sizes=(10_000,),
        targets=(AtMost(8, 10_000, "draw_calls"), Faster(EACH, 10, 10_000)),
    ),
]
