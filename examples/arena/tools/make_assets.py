#!/usr/bin/env python3
"""Makes every model, picture and sound of the arena. It needs nothing but Python."""

import argparse
from collections.abc import Callable
from pathlib import Path

from arena_art import effects, fighter, keep, music, props, sky, sprites, textures

ASSETS: dict[str, Callable[[], bytes]] = {
    "models/fighter.glb": fighter.fighter,
    "models/blaster.glb": props.blaster,
    "models/health.glb": props.health,
    "models/pad.glb": props.pad,
    "models/keep.glb": keep.keep,
    "textures/floor.png": textures.floor,
    "textures/wall.png": textures.wall,
    "textures/crate.png": textures.crate,
    "textures/sky.png": sky.sky,
    "sprites/glow.png": sprites.glow,
    "sprites/crosshair.png": sprites.crosshair,
    "sounds/shot.wav": effects.shot,
    "sounds/hit.wav": effects.hit,
    "sounds/explosion.wav": effects.explosion,
    "sounds/pickup.wav": effects.pickup,
    "sounds/jump.wav": effects.jump,
    "sounds/menu.wav": effects.menu,
    "sounds/music.wav": music.music,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path, metavar="OUT_DIR", help="the folder to write into")
    out_dir = parser.parse_args().out_dir
    for name, make in ASSETS.items():
        path = out_dir / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(make())
        except OSError as error:
            parser.exit(1, f"{path}: cannot write it: {error.strerror}\n")


if __name__ == "__main__":
    main()
