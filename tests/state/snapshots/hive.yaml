game: { name: hive, start_level: meadow, instance: Keeper }

tags: [marked]
actions:
  push: { keys: [Space] }
  rewind: { keys: [R] }
cues:
  buzz: { duration: 0.2 }

structs:
  Note: { fields: { text: string, marks: list<int> } }

events:
  Swarmed: { fields: { size: int } }

classes:
  Keeper:
    extends: GameInstance
    fields: { diary: list<string>, heights: list<int> }

  Hand:
    extends: PlayerController
    fields: { pushes: int }
    overrides: [tick]

  Pollen:
    extends: Component
    fields:
      source: string
      glow: { type: int, default: 3, transient: true }
    overrides: [tick]

  Bee:
    extends: Actor
    fields:
      name: string
      notes: list<Note>
      partner: ref<Bee>
      meetings: int
      cache: { c_type: int *, transient: true }
      age: int
      scratch: { type: list<string>, default: [seed], transient: true }
    components:
      body: { type: ColliderComponent, shape: { kind: sphere, radius: 1 }, responses: { default: overlap } }
    methods:
      remember: { params: { text: string }, timer: true }
    overrides: [begin_play, end_play, tick, overlap_begin, overlap_end, restored, release_transients]
    listens: [Swarmed]

  Post:
    extends: Actor
    components:
      body: { type: ColliderComponent, fixed: true, responses: { default: overlap } }

  Ground:
    extends: Actor
    components:
      body:
        type: ColliderComponent
        fixed: true
        shape: { kind: mesh, positions: [[-50, -2, -50], [0, -2, 50], [50, -2, -50]] }

  Comb:
    extends: Actor
    fixed: true
    fields: { cells: list<int>, label: string }
    components:
      wall: { type: ColliderComponent }

  Queen:
    extends: Pawn
    fixed: true

  Mason:
    extends: GameMode
    overrides: [tick]

  Mote:
    extends: Actor
    fields: { weight: int }

  Meadow:
    extends: GameMode
    options: { motto: string }
    fields: { depths: float }
    defaults: { player_controller_class: Hand }
    overrides: [begin_play, tick]

levels:
  meadow: { mode: Meadow, actors: [{ type: Ground }] }
  still: { mode: GameMode }
  yard: { mode: Mason }
