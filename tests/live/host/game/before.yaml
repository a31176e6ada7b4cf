game: { name: yard, start_level: first, instance: Keeper }
tags: [heavy, red]
channels: [wall, water]
actions:
  jump: { keys: [Space] }
  duck: { keys: [C] }
cues:
  hum: { frequency: 200, duration: 2 }
enums:
  Mood: [calm, cross]
structs:
  Stats: { fields: { power: { type: int, default: 1 }, luck: { type: int, default: 1 } } }
events:
  Jumped: {}
classes:
  Keeper:
    extends: GameInstance
    fields:
      best: { type: int, local: true }
      lives: { type: int, default: 3 }
      heard: int
      starts: int
      lore: { type: int, transient: true }
    overrides: [initialize]
  Rules:
    extends: GameMode
    fields: { goal: int, boss: ref<Crate> }
    options: { round: { type: int, default: 1 } }
    overrides: [begin_play]
  Hand:
    extends: PlayerController
    overrides: [tick]
  Hero:
    extends: Actor
    fields:
      leap: { type: int, default: 2 }
      height: int
      build: int
      begun: int
      cache: { type: int, transient: true }
    components: { easel: Easel }
    overrides: [begin_play, tick, restored, release_transients]
  Crate:
    extends: Actor
    tags: [heavy]
    fields:
      weight: { type: int, default: 10 }
      size: { type: vec3, default: [1, 1, 1] }
      tint: { type: color, default: [1, 0, 0, 1] }
      stats: Stats
      loot: { type: list<string>, default: [tea] }
      label: { type: string, default: plain }
      mate: ref<Crate>
      mark: int
      dropped: int
    components:
      solid: { type: ColliderComponent, responses: { wall: block, water: block } }
  Wall:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent, geometry: { kind: cylinder } }
      solid: { type: ColliderComponent, fits_mesh: true, channel: wall }
  Door:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent, geometry: { kind: box, size: [3, 1, 1] } }
      solid: { type: ColliderComponent, fits_mesh: true }
  Post:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent, geometry: { kind: box, size: [1, 1, 1] } }
      solid: { type: ColliderComponent, fits_mesh: true, channel: wall }
  Easel:
    extends: CanvasComponent
    overrides: [draw]
  Sprout:
    extends: Actor
    fields: { begun: int }
    overrides: [begin_play]
  Troll:
    extends: Actor
    fields:
      max_health: { type: int, default: 100 }
      health: int
      girth: { type: float, default: 1 }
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
    fields: { heft: { type: int, default: 1 }, harm: int, reach: int }
    overrides: [construct]
  Lair:
    extends: GameMode
    options: { depth: { type: int, default: 1 } }
    fields: { gloom: int }
    overrides: [construct, begin_play, tick]
levels:
  first:
    mode: { type: Rules, goal: 7, boss: big }
    camera: { fov: 50 }
    actors:
      - { type: Hero, as: hero }
      - { type: Crate, as: big, weight: 50, transform: { position: [10, 0, 0] }, mate: small }
      - { type: Crate, as: small, transform: { position: [20, 0, 0] } }
      - { type: Crate, as: spare, transform: { position: [30, 0, 0] } }
      - { type: Wall, transform: { position: [0, 0, 40] } }
      - { type: Post, transform: { position: [0, 0, 50] } }
      - { type: Crate, as: lid, parent: small, transform: { position: [20, 5, 0] } }
  second:
    mode: Rules
    actors:
      - { type: Hero }
  draft:
    mode: Rules
    actors:
      - { type: Hero }
  underground:
    mode: Lair
    actors:
      - { type: Troll, as: elder }
      - { type: Troll, as: runt, health: 7, omen: 3 }
      - { type: Troll, as: giant, max_health: 900 }
