game: { name: range, instance: RangeInstance, start_level: empty }

channels: [wall, ship, coin]

classes:
  RangeInstance:
    extends: GameInstance
    overrides: [world_closing]
  RangeMode:
    extends: GameMode
    overrides: [tick]
  Body:
    extends: Actor
    components:
      hull: { type: ColliderComponent }
    overrides: [hit, overlap_begin, overlap_end, end_play]
    methods:
      ring: { timer: true }
  Sensor:
    extends: ColliderComponent
    overrides: [end_play]
  Ship:
    extends: Body
    defaults:
      hull: { shape: { kind: sphere, radius: 1 }, channel: ship, responses: { wall: block, coin: overlap } }
  Player:
    extends: Pawn
    fields: { partner: ref<Actor> }
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere, radius: 1 }, responses: { ship: block, coin: overlap } }
      prop: { type: Prop }
    overrides: [begin_play, tick, hit, overlap_begin, overlap_end, end_play, possessed_by]
    listens: [Cue]
    methods:
      prompt: { timer: true, params: { other: Actor } }
  Prop:
    extends: Component
    overrides: [tick]
  Director:
    extends: AIController
    overrides: [tick]

events:
  Cue: { fields: { actor: Actor } }

levels:
  empty: { mode: RangeMode }
  harbour:
    mode: RangeMode
    actors:
      - { type: Ship }
      - { type: Body, transform: { position: [1, 0, 0] }, hull: { channel: wall, fixed: true } }
      - { type: Body, hull: { channel: coin } }
      - type: Body
        hull: { channel: wall, shape: { kind: mesh, positions: [[-9, -0.5, 9], [9, -0.5, 9], [0, -0.5, -9]] } }
