"""How the fighter moves. Each clip is a pose as a function of the share of it that has played."""

from .gltf import Frame
from .maths import Vec, clamp, ease, mix, turn, wave
from .skeleton import SIDES, Pose


def _aim(pose: Pose, kick: float = 0) -> None:
    """Holds the weapon level along -Z however the body sways, so that a game aims by turning the spine alone."""
    pose.face("right_shoulder", turn(x=72 - 26 * kick, y=-4))
    pose.face("right_elbow", turn(x=96 + 22 * kick, y=4))
    pose.face("right_wrist", turn(x=90 + 14 * kick))


def _swing_left_arm(pose: Pose, forward: float, out: float, elbow: float) -> None:
    pose.bend("left_shoulder", turn(x=forward, z=-out))
    pose.bend("left_elbow", turn(x=elbow))


def _stand(breath: float, kick: float) -> Frame:
    pose = Pose(Vec(0, -0.045 + 0.012 * breath, 0.025 * kick), turn(y=8))
    pose.face("spine", turn(x=-1 + breath + 5 * kick, y=3 - 7 * kick))
    pose.face("head", turn(x=-1.5 * breath - 3 * kick))
    _aim(pose, kick)
    _swing_left_arm(pose, -8 + 3 * breath + 10 * kick, 15 + 2 * breath, 42 + 4 * breath)
    pose.step("right", Vec(0.06, 0, -0.11), splay=6)
    pose.step("left", Vec(-0.08, 0, 0.11), splay=20)
    return pose.frame()


def idle(share: float) -> Frame:
    return _stand(wave(share), 0)


def shoot(share: float) -> Frame:
    return _stand(0, ease(0, 0.2, share) - ease(0.2, 1, share))


def run(share: float) -> Frame:
    stride = wave(share + 0.25)  # 1 when the right foot is furthest forward
    pose = Pose(Vec(0, -0.075 + 0.04 * wave(2 * share + 0.3)), turn(x=-10, y=11 * stride))
    pose.face("spine", turn(x=-9, y=-5 * stride, z=2 * wave(share)))
    pose.face("head", turn(x=-2))
    _aim(pose)
    _swing_left_arm(pose, 48 * stride, 12, 78 + 18 * stride)
    for side, phase in (("right", share), ("left", share + 0.5)):
        lift = clamp((0.55 - wave(phase + 0.05)) / 1.55) ** 1.5
        forward = wave(phase + 0.25)
        pitch = ease(0, 0.35, lift) * (-28 + 46 * forward)
        pose.step(side, Vec(0, 0.36 * lift, 0.07 - 0.45 * forward), pitch)
    return pose.frame()


def jump(share: float) -> Frame:
    tuck = ease(0, 0.7, share)
    pose = Pose(Vec(), turn(x=-6 * tuck, y=-10 * tuck))
    pose.face("spine", turn(x=mix(4, -5, tuck)))
    pose.face("head", turn())
    _aim(pose)
    _swing_left_arm(pose, -25 * tuck, mix(15, 58, tuck), 45)
    pose.step("right", Vec(0.03, 0.2, 0.3) * tuck, mix(-10, -58, tuck))
    pose.step("left", Vec(-0.03, 0.36, -0.16) * tuck, mix(-10, -22, tuck))
    return pose.frame()


def die(share: float) -> Frame:
    reel = ease(0, 0.2, share)
    fall = clamp(share / 0.62) ** 2
    bounce = wave(clamp((share - 0.62) / 0.26) / 2)
    limp = ease(0.4, 0.95, share)
    pose = Pose(Vec(0, mix(-0.045, -0.72, fall) + 0.06 * bounce, 0.5 * ease(0, 0.7, share)), turn(x=80 * fall))
    pose.bend("spine", turn(x=22 * reel - 24 * limp))
    pose.bend("head", turn(x=-18 * reel + 36 * limp, y=32 * limp))
    for side, sign in SIDES.items():
        raised = mix(72 if side == "right" else -8, 105, reel)
        pose.bend(f"{side}_shoulder", turn(x=mix(raised, -12, limp), z=sign * (10 + 22 * reel + 36 * limp)))
        pose.bend(f"{side}_elbow", turn(x=mix(32, 6, limp) + 20 * bounce))
        slide = 0.19 if side == "right" else -0.08
        foot = Vec(sign * (0.07 + 0.08 * limp), 0.2 * bounce + 0.02 * fall, mix(-0.11 * sign, -slide, fall))
        pose.step(side, foot, pitch=(45 + 25 * sign) * fall, splay=20 * reel)
    return pose.frame()


def cheer(share: float) -> Frame:
    beat = wave(2 * share)
    hop = max(beat, 0)
    pose = Pose(Vec(0, -0.04 + 0.1 * beat + 0.07 * hop), turn(y=8 * wave(share)))
    pose.bend("spine", turn(x=3 + 5 * beat, z=5 * wave(share)))
    pose.bend("head", turn(x=8 + 6 * beat, z=6 * wave(share)))
    for side, sign in SIDES.items():
        pose.bend(f"{side}_shoulder", turn(x=140 + 26 * beat, z=sign * 30))
        pose.bend(f"{side}_elbow", turn(x=38 - 30 * beat))
        pose.step(side, Vec(sign * 0.07, 0.17 * hop), pitch=-24 * hop, splay=14)
    return pose.frame()


# Name, seconds, steps and pose.
CLIPS = [
    ("idle", 2.0, 8, idle),
    ("run", 0.6, 20, run),
    ("jump", 0.5, 6, jump),
    ("shoot", 0.25, 5, shoot),
    ("die", 1.0, 21, die),
    ("cheer", 1.2, 24, cheer),
]
