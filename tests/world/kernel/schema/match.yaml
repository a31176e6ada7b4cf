classes:
  Human:
    extends: PlayerController
    fields: { dt: float }
    overrides: [begin_play, tick, end_play]
    methods:
      ring: { timer: true }

  Guest:
    extends: Human

  Bot:
    extends: AIController
    overrides: [begin_play, tick, end_play]

  Record:
    extends: PlayerState
    fields:
      lives: { type: int, default: 3 }

  Herald:
    extends: AIController
    doc: Logs its construct.
    overrides: [construct]

  Board:
    extends: GameState
    fields:
      goals: { type: int, default: 2 }
    overrides: [construct]

  Rules:
    extends: GameMode
    options:
      round: { type: int, default: 1 }
      title: { type: string, default: untitled }
      origin: { type: vec3, default: [1, 2, 3] }
      timed: { type: bool, default: true }
    defaults:
      game_state_class: Board
      player_state_class: Record
      player_controller_class: Human
      pawn_class: Body
    overrides: [construct, begin_play, tick, end_play, spawn_point, pawn_died]
    listens: [Ping]

  HardRules:
    extends: Rules
    fields:
      strikes: { type: int, default: 11 }
    options:
      lives: { type: int, default: 3 }
    defaults:
      options: { round: 4 }

  Session:
    extends: GameInstance
    fields:
      total: int
      openings: { type: int, doc: WorldOpening events heard. }
    overrides: [construct, initialize, world_opened, world_closing, shutdown]
    listens: [Ping, WorldOpening]
