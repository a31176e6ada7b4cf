# A game whose every callback does random things to the world. All that it remembers is declared here.
game:
  name: chaos
  instance: ChaosInstance
  start_level: yard

tags: [red, green, blue]
channels: [gear]

events:
  Ping: { fields: { token: int } }

classes:
  ChaosInstance:
    extends: GameInstance
    fields:
      depth: { type: int, doc: How many deeds are in progress. }
      tokens: { type: int, doc: "Numbers the timers, pings and failures." }
      history: { type: uint64, doc: A hash of every callback and deed so far. }
      timers: { type: timer, count: 16, doc: "Recent timers, finished or not, of this level or an earlier one." }
      keepsakes: { type: ref<Actor>, count: 8, doc: "Recent actors, living or not, of this level or an earlier one." }
    overrides: [initialize, world_opened, world_closing, shutdown]
    listens: [Ping, ActorSpawned, ActorDestroyed, PossessionChanged, MatchPhase, WorldOpening, WorldClosed, WorldOpened,
              Hit, OverlapBegin, OverlapEnd]

  ChaosMode:
    extends: GameMode
    options:
      crowd: { type: int, default: 12, doc: Spawning stops at this many actors. }
      stay: { type: float, doc: Seconds of world time before anything may travel. }
    defaults:
      game_state_class: ChaosState
      player_state_class: ChaosRecord
      player_controller_class: ChaosPlayer
      pawn_class: Walker
    overrides: [begin_play, tick, end_play, spawn_point, pawn_died]
    methods: &alarm
      ring: { params: { token: int, witness: Actor }, timer: true }
    listens: [Ping]

  ChaosState:
    extends: GameState
    overrides: [begin_play, end_play]
    listens: [Ping]

  ChaosRecord:
    extends: PlayerState
    overrides: [begin_play, end_play]
    listens: [Ping]

  ChaosPlayer:
    extends: PlayerController
    overrides: [begin_play, tick, end_play]
    methods: *alarm
    listens: [Ping]

  ChaosBot:
    extends: AIController
    overrides: [begin_play, tick, end_play]
    methods: *alarm
    listens: [Ping]

  Part:
    extends: ColliderComponent
    defaults: { responses: { default: overlap, gear: overlap } }
    overrides: [begin_play, tick, end_play]
    methods: *alarm
    listens: [Ping]

  Gear:
    extends: Part
    defaults: { channel: gear, responses: { gear: block } }

  Prop:
    extends: Actor
    fields:
      neighbour: ref<Actor>
    overrides: [begin_play, tick, end_play, hit, overlap_begin, overlap_end]
    methods: *alarm
    listens: [Ping]

  Crate:
    extends: Prop
    tags: [red]
    components:
      lid: { type: Part }
      hinge: { type: Gear }

  Walker:
    extends: Pawn
    components:
      legs: { type: Gear }
    overrides: [begin_play, tick, end_play, possessed_by, unpossessed, hit, overlap_begin, overlap_end]
    methods: *alarm
    listens: [Ping]

levels:
  yard:
    mode: ChaosMode
    actors:
      - { type: Crate, neighbour: last }
      - { type: Walker, tags: [green] }
      - { type: Prop, tags: [blue] }
      - { type: Crate, as: last, transform: { position: [2, 0, 0] } }
  field:
    mode: ChaosMode
