channels: [scenery, runner]

actions:
  left: { keys: [A, Left], gamepad: [left_stick_left], kind: analog }
  right: { keys: [D, Right], gamepad: [left_stick_right], kind: analog }
  up: { keys: [W, Up], gamepad: [left_stick_up], kind: analog }
  down: { keys: [S, Down], gamepad: [left_stick_down], kind: analog }
  jump: { keys: [Space] }

classes:
  Runner:
    extends: Pawn
    doc: Blocked by the scenery, and by every other runner.
    fields:
      speed: float
    components:
      hull:
        type: ColliderComponent
        shape: { kind: capsule, radius: 0.35, height: 0.7 }
        channel: runner
        responses: { scenery: block, runner: block }
      legs: { type: CharacterComponent, gravity: 20, rides_ground: true }
      body: { type: MeshComponent, geometry: { kind: capsule, radius: 0.35, height: 0.7 } }

  Quarry:
    extends: Runner
    doc: The player, who can jump onto the crowd and run over its heads.
    defaults:
      speed: 8
      transform: { position: [0, 1.4, 0] }
      body: { material: { color: "#ffd166", emissive: "#b07a10" } }
    overrides: [tick]

  Chaser:
    extends: Runner
    fields:
      quarry: ref<Quarry>
    overrides: [tick]

  Block:
    extends: Actor
    components:
      solid: { type: ColliderComponent, shape: { kind: box }, channel: scenery, fixed: true }
      body: { type: MeshComponent, geometry: { kind: box }, material: { kind: lambert, color: "#7d88b5" } }

  Daylight:
    extends: Actor
    components:
      sky: { type: LightComponent, light: { kind: hemisphere, color: "#cfe3ff", ground_color: "#30284b" } }
      sun:
        type: LightComponent
        light: { kind: directional, color: "#fff1dc", intensity: 2 }
        offset: { rotation: { yaw: 35, pitch: -45 } }

  Chase:
    extends: GameMode
    doc: Makes the crowd, and keeps the camera over the player.
    options:
      chasers: { type: int, default: 5000 }
    defaults:
      pawn_class: Quarry
    overrides: [begin_play, tick]

levels:
  chase:
    mode: Chase
    actors:
      - { type: Daylight }
      - { type: Block, transform: { position: [0, -0.5, 0], scale: [400, 1, 400] }, body: { material: { color: "#232a4a" } } }
      - { type: Block, transform: { position: [0, 0.3, 0], scale: [5, 0.6, 5] } }
      - { type: Block, transform: { position: [-9, 1, -6], scale: [1, 2, 9] } }
      - { type: Block, transform: { position: [9, 1, 6], scale: [1, 2, 9] } }
      - { type: Block, transform: { position: [5, 1, -10], scale: [9, 2, 1] } }
      - { type: Block, transform: { position: [-5, 1, 10], scale: [9, 2, 1] } }
