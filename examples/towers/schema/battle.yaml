structs:
  Plan: { fields: { name: string, cost: int, tower: class<Tower> } }
  Wave:
    fields:
      kinds: { type: list<class<Enemy>>, doc: They come in turn. }
      size: int
      gap: { type: float, default: 0.9, doc: Seconds between two enemies. }

classes:
  Siege:
    extends: GameMode
    fields:
      plans:
        type: list<Plan>
        default:
          - { name: Archer, cost: 20, tower: Archer }
          - { name: Mortar, cost: 45, tower: Mortar }
          - { name: Frost, cost: 30, tower: Frost }
      waves: list<Wave>
      next: level
      gold: { type: int, default: 100 }
      lives: { type: int, default: 10 }
      score: int
      toughness: { type: float, doc: Multiplies the health of enemies. It grows with each wave. }
      wave: { type: int, doc: How many have begun. }
      to_come: { type: int, doc: Enemies of this wave that are still behind the gates. }
      respite: { type: timer, doc: Runs between waves. }
    defaults: { pawn_class: Wisp, player_controller_class: Builder, pause_menu: Pause, pause_action: pause }
    overrides: [begin_play, player_left, spawn_point, tick]
    methods:
      begin_wave: { timer: true }
      send_enemy: { timer: true }
    listens: [AgentArrived]

  Builder:
    extends: PlayerController
    fields:
      plan: int
      plot: { type: ref<Plot>, doc: The one that is nearest to its wisp. }
      pointer: vec2
      refusal: { type: string, doc: Why the last order was not carried out. }
    overrides: [begin_play, tick]

  Wisp:
    extends: Pawn
    components:
      glow: { type: LightComponent, offset: { position: [0, 2.6, 0] }, light: { intensity: 12, distance: 7 } }
      motes:
        { type: EmitterComponent, offset: { position: [0, 2.2, 0] }, rate: 50, life: 0.5, speed: 0.6, size: 0.6,
          size_over_life: [1, 0], additive: true }
      marker:
        type: MeshComponent
        geometry: { kind: box, size: [2, 0.12, 2] }
        material: { kind: basic, opacity: 0.5 }
        cast_shadow: false

  Sparks:
    extends: Actor
    components:
      spray:
        { type: EmitterComponent, burst: 30, destroy_when_done: true, life: 0.7, speed: 6, speed_variation: 0.7,
          size: 0.35, gravity: [0, -9, 0], additive: true }

  Tower:
    extends: Actor
    abstract: true
    fields:
      range: float
      damage: float
      reload: { type: float, doc: Seconds between shots. }
      splash: { type: float, doc: How far from its target a shot still hurts. }
      chill: { type: float, doc: Seconds for which a shot slows. }
      sound: cue
      rank: { type: int, default: 1 }
      price: { type: int, doc: What it cost to build. Each upgrade costs its rank times this. }
      wait: float
    components:
      solid: { type: ColliderComponent, shape: { kind: box, size: [1.9, 3, 1.9] }, channel: solid }
      base: { type: MeshComponent, geometry: { kind: box, size: [1.7, 0.7, 1.7] }, material: { color: "#8d93a8" } }
      shaft:
        type: MeshComponent
        geometry: { kind: cylinder, radius: 0.55, height: 2.6 }
        material: { color: "#c9c4bd", flat_shading: true }
      head: { type: MeshComponent, offset: { position: [0, 1.6, 0] }, material: { roughness: 0.4 } }
    overrides: [tick]
  Archer:
    extends: Tower
    defaults:
      { range: 5.5, damage: 4, reload: 0.5, sound: twang,
        head: { geometry: { kind: box, size: [0.55, 0.45, 1.3] }, material: { color: "#ffd166", emissive: "#6b4a08" } } }
  Mortar:
    extends: Tower
    defaults:
      { range: 7, damage: 17, reload: 1.7, splash: 2.2, sound: thud,
        head: { geometry: { kind: sphere, radius: 0.65 }, material: { color: "#ff6b3d", emissive: "#701c05" } } }
  Frost:
    extends: Tower
    defaults:
      { range: 4.5, damage: 2, reload: 0.9, splash: 1.6, chill: 1.6, sound: chime,
        head: { geometry: { kind: capsule, radius: 0.3, height: 0.9 }, material: { color: "#8fe8ff", emissive: "#1c6c96" } } }

  Shot:
    extends: Actor
    fields: { target: ref<Enemy>, damage: float, splash: float, chill: float }
    components:
      trail:
        { type: EmitterComponent, rate: 140, life: 0.22, speed: 0.3, size: 0.5, size_over_life: [1, 0.2], additive: true,
          lingers: true }
    overrides: [tick]

  # Every kind has the same collider, so one walkable surface serves them all.
  Enemy:
    extends: Actor
    tags: [needs_way]
    fields:
      health: { type: float, default: 16 }
      wounds: float
      pace: { type: float, default: 2.4 }
      bounty: { type: int, default: 4 }
      harm: { type: int, default: 1, doc: The lives that it takes at the hearth. }
      chilled: { type: float, doc: Seconds for which it is still slow. }
    components:
      solid:
        type: ColliderComponent
        offset: { position: [0, 0.65, 0] }
        shape: { kind: capsule, radius: 0.35, height: 0.5 }
        responses: { solid: block }
      agent: { type: NavAgentComponent, stop_distance: 1.2 }
      legs: CharacterComponent
      body:
        type: MeshComponent
        offset: { position: [0, 0.55, 0] }
        geometry: { kind: sphere, radius: 0.5 }
        material: { color: "#c45cff", emissive: "#35104d", roughness: 0.4 }
      eyes:
        type: MeshComponent
        offset: { position: [0, 0.8, -0.4] }
        geometry: { kind: box, size: [0.5, 0.14, 0.25] }
        material: { kind: basic, color: "#fff6c2" }
      bar:
        type: MeshComponent
        offset: { position: [0, 2, 0] }
        geometry: { kind: plane, size: [1.1, 0.14] }
        material: { kind: basic, color: "#6dff8f" }
        billboard: true
        cast_shadow: false
    overrides: [tick]
  Runner:
    extends: Enemy
    defaults:
      { health: 10, pace: 4.4, bounty: 3,
        body: { geometry: { kind: capsule, radius: 0.3, height: 0.7 }, material: { color: "#ff5c8a" } } }
  Brute:
    extends: Enemy
    defaults:
      { health: 70, pace: 1.6, bounty: 12, harm: 3, eyes: { offset: { position: [0, 1.1, -0.5] } },
        body: { geometry: { kind: box, size: [1.1, 1.7, 1] }, material: { color: "#d8322e" } } }
