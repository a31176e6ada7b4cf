"""The fighter's joints, and posing them."""

import math

from .gltf import Frame
from .maths import ORIGIN, UNTURNED, Quat, Vec, clamp, turn

SIDES = {"right": 1, "left": -1}

# Each joint's parent, and where it rests in the model. Arms and legs hang straight down.
JOINTS = {
    "hips": ("", Vec(0, 0.90)),
    "spine": ("hips", Vec(0, 1.02)),
    "head": ("spine", Vec(0, 1.42)),
} | {
    f"{side}_{name}": (parent.format(side), Vec(sign * x, y))
    for side, sign in SIDES.items()
    for name, parent, x, y in [
        ("shoulder", "spine", 0.31, 1.30),
        ("elbow", "{}_shoulder", 0.31, 1.04),
        ("wrist", "{}_elbow", 0.31, 0.81),
        ("thigh", "hips", 0.13, 0.86),
        ("knee", "{}_thigh", 0.13, 0.495),
        ("ankle", "{}_knee", 0.13, 0.13),
    ]
}


def rest(joint: str) -> Vec:
    return JOINTS[joint][1] if joint else ORIGIN


def offset(joint: str) -> Vec:
    return rest(joint) - rest(JOINTS[joint][0])


class Pose:
    """Set a parent before its children."""

    def __init__(self, hips_shift: Vec, hips_rotation: Quat) -> None:
        self._hips = rest("hips") + hips_shift
        self._rotations = dict.fromkeys(JOINTS, UNTURNED) | {"hips": hips_rotation}

    def bend(self, joint: str, rotation: Quat) -> None:
        """Turns a joint relative to its parent."""
        self._rotations[joint] = rotation

    def face(self, joint: str, rotation: Quat) -> None:
        """Turns a joint relative to the model, whatever its parents do."""
        self.bend(joint, self._facing(JOINTS[joint][0]).inverse() * rotation)

    def step(self, side: str, foot: Vec, pitch: float = 0, splay: float = 0) -> None:
        """Bends a leg so that the foot is moved by this much from its rest, or as near as the leg reaches."""
        thigh = self._hips + self._facing("hips").rotate(offset(f"{side}_thigh"))
        reach = rest(f"{side}_ankle") + foot - thigh
        bone = -offset(f"{side}_knee").y  # thigh and shin are equally long
        bow = math.degrees(math.acos(clamp(math.hypot(*reach) / (2 * bone))))
        swing = math.degrees(math.atan2(-reach.z, -reach.y))
        spread = math.degrees(math.asin(reach.unit().x))
        self.face(f"{side}_thigh", turn(x=swing, z=spread) * turn(x=bow))
        self.bend(f"{side}_knee", turn(x=-2 * bow))
        self.face(f"{side}_ankle", turn(x=pitch, y=-splay * SIDES[side]))

    def frame(self) -> Frame:
        return [("hips", self._hips), *self._rotations.items()]

    def _facing(self, joint: str) -> Quat:
        return self._facing(JOINTS[joint][0]) * self._rotations[joint] if joint else UNTURNED
