"""Vectors, rotations and easing."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return self + other * -1

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def unit(self) -> Vec:
        return self * (1 / math.hypot(*self))


ORIGIN = Vec()


@dataclass(frozen=True)
class Quat:
    v: Vec = ORIGIN
    w: float = 1

    def __iter__(self) -> Iterator[float]:
        return iter((*self.v, self.w))

    def __mul__(self, other: Quat) -> Quat:
        return Quat(other.v * self.w + self.v * other.w + self.v.cross(other.v), self.w * other.w - self.v.dot(other.v))

    def inverse(self) -> Quat:
        return Quat(self.v * -1, self.w)

    def rotate(self, point: Vec) -> Vec:
        return (self * Quat(point, 0) * self.inverse()).v


UNTURNED = Quat()


def turn(x: float = 0, y: float = 0, z: float = 0) -> Quat:
    """Rolls about Z, then pitches about X, then yaws about Y."""

    def about(axis: Vec, degrees: float) -> Quat:
        half = math.radians(degrees) / 2
        return Quat(axis * math.sin(half), math.cos(half))

    return about(Vec(y=1), y) * about(Vec(x=1), x) * about(Vec(z=1), z)


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease(start: float, end: float, value: float) -> float:
    """Goes smoothly from 0 to 1 as the value goes from start to end."""
    share = clamp((value - start) / (end - start))
    return share * share * (3 - 2 * share)
