"""The schemas that the generator is timed on."""

import random

_START = """\
game:
  name: large
  start_level: start

tags: [red, blue]

classes:
  Counter:
    extends: Component
    fields: { count: int, elapsed: float }
    overrides: [tick]
  Stat:
    extends: Component
    fields: { value: { type: float, default: 100 } }
  Health:
    extends: Stat
    fields: { regeneration: float }
"""
_ACTOR = """\
  Creature{number}:
    extends: Actor
    tags: [{tag}]
    fields:
      velocity: {{ type: vec3, default: [{x:.2f}, 0, {z:.2f}] }}
      speed: {{ type: float, default: {speed:.2f}, doc: Metres per second. }}
      target: ref<Actor>
    components:
      counter: {{ type: Counter }}
      health: {{ type: Health, value: {health} }}
      body:
        type: MeshComponent
        geometry: {{ kind: sphere, radius: {radius:.2f} }}
        material: {{ color: "#{color:06x}" }}
    overrides: [tick]
"""
_LEVEL = """
levels:
  start:
    mode: GameMode
"""
_PLACED = """\
      - type: Creature{kind}
        transform: {{ position: [{x:.2f}, 0, {z:.2f}], rotation: {{ yaw: {yaw} }} }}
        tags: [{tag}]
        speed: {speed:.2f}
"""


def _fill(pattern: str, count: int) -> str:
    dice = random.Random(1)
    return "".join(
        pattern.format(
            number=number,
            kind=dice.randrange(4),
            tag=dice.choice(["red", "blue"]),
            x=dice.uniform(-500, 500),
            z=dice.uniform(-500, 500),
            yaw=dice.randrange(360),
            speed=dice.uniform(1, 9),
            health=dice.randrange(1, 500),
            radius=dice.uniform(0.2, 2),
            color=dice.getrandbits(24),
        )
        for number in range(count)
    )


def many_classes(count: int) -> str:
    return _START + _fill(_ACTOR, count) + _LEVEL


def large_level(count: int) -> str:
    return _START + _fill(_ACTOR, 4) + _LEVEL + "    actors:\n" + _fill(_PLACED, count)


SCHEMAS = {"classes": many_classes, "level": large_level}
