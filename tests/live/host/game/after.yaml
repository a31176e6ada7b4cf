game: { name: yard, start_level: first, instance: Keeper }
tags: [blue, red, heavy]
channels: [air, water, wall]
actions:
  duck: { keys: [X] }
  hop: { keys: [Space], was: [jump] }
cues:
  beep: { frequency: 900, duration: 0.1 }
  hum: { frequency: 200, duration: 2 }
enums:
  Mood: [sleepy, calm, cross]
structs:
  Stats: { fields: { luck: { type: int, default: 2 }, might: { type: int, default: 2, was: [power] } } }
events:
  Landed: {}
  Jumped: {}
classes:
  Keeper:
    extends: GameInstance
    fields:
      best: { type: int, local: true }
      lives: { type: int, default: 5 }
      heard: int
      starts: int
      lore: { type: int, transient: true }
    overrides: [initialize]
  Rules:
    extends: GameMode
    fields: { goal: int, boss: ref<Box> }
    options: { round: { type: int, default: 1 } }
    overrides: [begin_play]
  Hand:
    extends: PlayerController
    overrides: [tick]
  Hero:
    extends: Actor
    fields:
      stamina: { type: int, default: 4 }
      leap: { type: int, default: 3 }
      height: int
      build: int
      begun: int
      cache: { type: int, transient: true }
    components: { easel: Easel }
    overrides: [begin_play, tick, restored, release_transients]
  Box:
    extends: Actor
    was: [Crate]
    tags: [blue]
    fields:
      mass: { type: int, default: 11, was: [weight] }
      size: { type: vec3, default: [2, 2, 2] }
      tint: { type: color, default: [0, 0, 1, 0.5] }
      stats: Stats
      loot: { type: list<string>, default: [tea, rum] }
      label: { type: string, default: fancy }
      mate: ref<Box>
      mark: int
    components:
      shell: { type: ColliderComponent, was: [solid], responses: { wall: overlap, water: overlap } }
  Wall:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent, geometry: { kind: cylinder } }
      solid: { type: ColliderComponent, fits_mesh: true, channel: wall }
  Door:
    extends: Actor
    components:
      body: { type: MeshComponent, geometry: { kind: box, size: [3, 1, 1] } }
      solid: { type: ColliderComponent, shape: { kind: sphere, radius: 7 } }
      sensor: { type: ColliderComponent, fits_mesh: true }
  Post:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent, geometry: { kind: box, size: [4, 1, 1] } }
      solid: { type: ColliderComponent, fits_mesh: true, channel: wall }
  Easel:
    extends: CanvasComponent
    overrides: [draw]
  Sprout:
    extends: Actor
    fields: { begun: int, grown_by: ref<Box> }
    overrides: [begin_play]
  Troll:
    extends: Actor
    fields:
      max_health: { type: int, default: 150 }
      health: int
      girth: { type: float, default: 4 }
      title: string
      hoard: list<Stats>
      mood: Mood
      coin: int
      roll: int
      number: int
      rank: int
      omen: int
      lore: int
      wary: bool
      kin: ref<Troll>
      runes: font
    components:
      body: { type: MeshComponent, geometry: { kind: box } }
      solid: { type: ColliderComponent, fits_mesh: true }
    overrides: [construct]
  Club:
    extends: Component
    fields: { heft: { type: int, default: 4 }, harm: int, reach: int }
    overrides: [construct]
  Lair:
    extends: GameMode
    options: { depth: { type: int, default: 4 } }
    fields: { gloom: int }
    overrides: [construct, begin_play, tick]
levels:
  second:
    mode: Rules
    actors:
      - { type: Hero }
  first:
    mode: { type: Rules, goal: 8, boss: fresh, options: { round: 2 } }
    camera: { fov: 70 }
    actors:
      - { type: Sprout, grown_by: big }
      - { type: Box, as: small, tags: [red], transform: { position: [21, 0, 0] } }
      - { type: Box, as: big, mass: 60, transform: { position: [10, 0, 0] }, mate: fresh }
      - { type: Hero, as: hero, stamina: 9 }
      - { type: Box, as: fresh, transform: { position: [70, 0, 0] } }
      - { type: Wall, transform: { position: [0, 0, 40] } }
      - { type: Post, transform: { position: [0, 0, 50] } }
      - { type: Box, as: lid, parent: small, transform: { position: [21, 6, 0] } }
  underground:
    mode: Lair
    actors:
      - { type: Troll, as: elder }
      - { type: Troll, as: runt, health: 7, omen: 4 }
      - { type: Troll, as: giant, max_health: 900 }
