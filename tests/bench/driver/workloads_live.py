"""How long an edit takes to reach the arena under `troupe dev`."""

from .workload import TROUPE, AtMost, Side, Workload

EDITS = 3


def _edit(name: str, title: str, most_ms: int) -> Workload:
    return Workload(
        name=f"edit-{name}",
        title=title,
        unit="ms an edit",
        sides=(Side(TROUPE, "live/measure.py"),),
        sizes=(EDITS,),
        targets=(AtMost(most_ms, EDITS),),
    )


WORKLOADS = [
    _edit("code", "Change a C file", 500),
    _edit("value", "Change a default", 500),
    _edit("asset", "Save a model", 500),
    _edit("field", "Add a field", 2000),
]
