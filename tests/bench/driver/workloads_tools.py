"""The renderer's workloads."""

from .workload import TROUPE, AtMost, Faster, Side, Within, Workload

EACH = "a call each"
SORTED = "a call each, sorted by shape"
MESHES = "as meshes"
UNFIXED = "of a class that is not fixed"


def _still(name: str, title: str, peer: str, size: int, times: float) -> Workload:
    """The peer is Troupe itself, with plain meshes in the same places."""
    scene = name.partition("-")[2]
    return Workload(
        name=name,
        title=title,
        unit="ns an actor",
        sides=(Side(TROUPE, "submit_still"), Side(peer, "submit_still", f"meshes-{scene}")),
        sizes=(size,),
        targets=(Within(peer, times, size),),
        tolerance=0.01,  # culling may differ at the edge of the view
    )


WORKLOADS = [
    Workload(
        name="submit",
        title="Submit moving meshes of 4 shapes, to a driver that draws nothing",
        unit="ns a mesh",
        sides=(Side(TROUPE, "submit_troupe"), Side(EACH, "submit_each"), Side(SORTED, "submit_each", "submit-sorted")),
        sizes=(10_000,),
        targets=(AtMost(8, 10_000, "draw_calls"), Faster(EACH, 10, 10_000)),
    ),
    _still("models-seen", "Play and submit a frame of models at rest", MESHES, 10_000, 3),
    _still("models-hidden", "Play and submit a frame of models that are out of view", MESHES, 10_000, 2),
    _still("fixed-wide-shadows", "Play and submit a frame of fixed scenery, most out of view", UNFIXED, 100_000, 0.2),
    _still("fixed-seen-churn", "Play and submit fixed scenery in view, replacing one a frame", UNFIXED, 100_000, 1),
]
