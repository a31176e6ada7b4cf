"""Colours, written in sRGB, and the materials that the models share."""

from dataclasses import dataclass

CYAN = 0x35E0FF
AMBER = 0xFFA630


def channels(color: int) -> list[int]:
    return list(color.to_bytes(3, "big"))


def linear(color: int) -> list[float]:
    shares = [channel / 255 for channel in channels(color)]
    return [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]


@dataclass(frozen=True)
class Material:
    name: str
    color: int
    roughness: float = 0.6
    metalness: float = 0.1  # low, because a metal with no surroundings to reflect looks black
    emissive: int = 0


ARMOUR = Material("armour", 0xE6E9EE, roughness=0.42)
TRIM = Material("trim", 0x98A1B3, roughness=0.5)
RUBBER = Material("rubber", 0x353A48, roughness=0.7)
GLASS = Material("glass", 0x10131C, roughness=0.25)
STONE = Material("stone", 0x8894B0, roughness=0.85)
SLATE = Material("slate", 0x46516F, roughness=0.8)
PAINT = Material("paint", AMBER)
VISOR = Material("visor", 0x101010, emissive=0xB8F6FF)
CYAN_LIGHT = Material("cyan light", 0x101010, emissive=CYAN)
AMBER_LIGHT = Material("amber light", 0x101010, emissive=AMBER)
GREEN_LIGHT = Material("green light", 0x2C9C58, emissive=0x2FE070)
