game: { name: scene, start_level: empty }

channels: [wall, hero]

classes:
  Mover:
    extends: Actor
    fields: { velocity: vec3, spin: float, late_velocity: vec3 }
    overrides: [tick, late_tick]
  Crate:
    extends: Mover
    fields: { hits: int }
    components:
      solid: { type: ColliderComponent, channel: wall, responses: { wall: block } }
    overrides: [hit]
  Wall:
    extends: Actor
    fixed: true
    components:
      solid: { type: ColliderComponent, fits_mesh: true, channel: wall }
      body: { type: MeshComponent, geometry: { kind: box, size: [2, 4, 2] }, offset: { position: [0, 2, 0] } }
  Bare:
    extends: Actor
    components:
      solid: { type: ColliderComponent, fits_mesh: true }
  Walker:
    extends: Actor
    components:
      hull: { type: ColliderComponent, shape: { kind: capsule }, channel: hero, responses: { wall: block } }
      legs: { type: CharacterComponent, rides_ground: true }
  Hero:
    extends: Mover
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere }, channel: hero, responses: { wall: block } }
      arm: { type: ArmComponent, offset: { position: [0, 1, 0] }, lag: 0, fov: 50 }
  Lookout:
    extends: Actor
    doc: Casts a ray down -Z in each of its ticks.
    fields: { early: float, late: float }
    overrides: [tick, late_tick]
  Brood:
    extends: Actor
    doc: Takes its children with it.
    overrides: [end_play]
  Tally:
    extends: Component
    fields: { count: int }
    overrides: [late_tick]
  Elder:
    extends: Actor
    doc: Has members with the names of newer built-ins.
    fields: { parent: ref<Actor>, calls: int }
    methods: { late_tick: {} }

  Trial:
    extends: GameMode
    options: { round: { type: int, default: 1 }, motto: { type: string, default: onward } }
  Quest:
    extends: Trial
    fields: { goal: { type: int, default: 3 }, title: string, prize: ref<Actor>, goal_at_start: int, late_ticks: int }
    options: { lives: { type: int, default: 5 } }
    overrides: [begin_play, late_tick]
  Score:
    extends: GameState

levels:
  empty: { mode: GameMode }
  plain: { mode: Quest }
  quest:
    mode: { type: Quest, goal: 7, title: The Crown, prize: hat, game_state_class: Score, options: { round: 4, lives: 9 } }
    camera: { position: [0, 10, 10], look_at: [0, 0, 0], fov: 40 }
    actors:
      - { type: Actor, as: hat, parent: cart, transform: { position: [1, 2, 0] } }
      - { type: Mover, as: cart, velocity: [60, 0, 0], transform: { position: [1, 0, 0] } }
      - { type: Elder, parent: cart }
  maze:
    mode: GameMode
    camera: { follow: hero }
    grid:
      cell: 2
      origin: [10, 0, 0]
      legend:
        "#": Wall
        O: { type: Wall, body: { geometry: { kind: cylinder, radius: 1, height: 6 } } }
        "@": { type: Hero, as: hero, transform: { position: [0, 0.5, 0] } }
      rows: |
        ##O
        #
        # @
