"""A level's `camera`."""

from ..model.declarations import Ref, Struct
from ..model.schema import Patch
from ..syntax import Mapping, Node
from .scalars import facing, read_vector
from .values import Values

_OWN_KEYS = frozenset(["look_at", "follow"])


def read_camera(values: Values, node: Node) -> list[Patch]:
    scope = values.scope
    camera = scope.framework.compounds["Camera"]
    assert isinstance(camera, Struct)
    fields, defaults = camera.fields, values.defaults(camera)
    patches: list[Patch] = []
    values.patch(node, camera, defaults, _OWN_KEYS, (), patches)
    if not isinstance(node, Mapping):
        return patches
    if "follow" in node.values:
        kind = Ref(scope.framework.classes["Actor"])
        patches.append(Patch((fields["target"],), kind, values.read(node.values["follow"], kind, None, None)))
    if "look_at" in node.values:
        if "rotation" in node.values:
            scope.error(node.keys["look_at"], "a camera has either 'look_at' or 'rotation', not both")
        point = read_vector(scope, node.values["look_at"], "point", 3)
        written = {patch.path[0]: patch.value for patch in patches}
        position = written.get(fields["position"], defaults[fields["position"]])
        if point and position:
            rotation = facing(tuple([to - start for to, start in zip(point, position, strict=True)]))
            patches.append(Patch((fields["rotation"],), fields["rotation"].type, rotation))
    return patches
