"""The renderer's and the generator's workloads."""

from .workload import TROUPE, AtMost, Faster, Side, Within, Workload

EACH = "a call each"
SORTED = "a call each, sorted by shape"
LIBYAML = "libyaml"


def _generate(kind: str, title: str, size: int) -> Workload:
    return Workload(
        name=f"generate-{kind}",
        title=title,
        unit="ms",
        sides=(Side(TROUPE, "generate/measure.py"), Side(LIBYAML, "generate/measure.py", f"compose-{kind}")),
        sizes=(size,),
        targets=(Within(LIBYAML, 5, size),),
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
    _generate("classes", "Generate classes", 2_000),
    _generate("level", "Generate a level of actors", 20_000),
]
