game: { name: sampler, start_level: stage, instance: Keeper }

tags: [red, round]
channels: [wall]
actions:
  fire: { keys: [Space] }
  thrust: { keys: [W], kind: analog }
cues:
  beep: { wave: sine, frequency: 440, duration: 0.1 }

enums:
  Team: [home, away]
structs:
  Reading: { fields: { frame: uint64, action: action, value: float, pressed: bool, released: bool } }
unions:
  Effect: { none: {}, burn: { seconds: float }, label: { text: string } }

classes:
  Keeper:
    extends: GameInstance
    fields: { best: { type: int, default: 9 } }
    overrides: [initialize, shutdown]

  Badge:
    extends: Component
    fields: { number: int }

  Sample:
    extends: Actor
    tags: [round]
    fields:
      tiny: { type: int8, default: -128 }
      medium: { type: uint16, default: 65535 }
      lowest: { type: int64, default: -9223372036854775808 }
      highest: { type: uint64, default: 18446744073709551615 }
      floats: list<float>
      doubles: list<double>
      texts: list<string>
      flat: { type: vec2, default: [1, 0.1] }
      tint: { type: color, default: "#ff0000" }
      team: { type: Team, default: away }
      stray: Team
      mark: { type: tag, default: red }
      unmarked: tag
      layer: { type: channel, default: wall }
      sound: { type: cue, default: beep }
      next: { type: level, default: stage }
      makes: { type: class<Actor>, default: Sample }
      makes_nothing: class<Actor>
      effects:
        type: list<Effect>
        default: [{ kind: none }, { kind: burn, seconds: 2 }, { kind: label, text: hot }]
      grid: { type: int, count: 3, default: [1, 2, 3] }
      ally: ref<Actor>
      lost: ref<Actor>
      badges: list<ref<Badge>>
      alarm: timer
      silent: timer
      scratch: { type: int, transient: true }
    components:
      kept: { type: Badge, number: 1 }
      dropped: { type: Badge }
    overrides: [begin_play]
    methods:
      ring: { timer: true }

  Namesake:
    extends: Actor
    fields:
      attached: { type: int, default: 5 }
      stage: { type: string, default: mine }

  Logger:
    extends: PlayerController
    fields: { readings: list<Reading> }
    overrides: [tick]

  Bot: { extends: AIController }
  Body: { extends: Pawn }

  StageMode:
    extends: GameMode
    options: { rounds: { type: int, default: 3 } }
    fields: { luck: float, leader: ref<PlayerState> }
    defaults: { player_controller_class: Logger, pawn_class: Body }
    overrides: [begin_play]

  NamesakeMode:
    extends: GameMode
    fields: { state: { type: string, default: mine } }

  EndingMode:
    extends: GameMode
    overrides: [begin_play, tick, end_play]

levels:
  stage: { mode: StageMode }
  gallery:
    mode: NamesakeMode
    actors:
      - { type: Sample, tags: [red], ally: other, transform: { position: [1, 2, 3] } }
      - { type: Namesake, as: other }
  fails_to_open: { mode: EndingMode }
  fails_later: { mode: EndingMode }
  fails_to_close: { mode: EndingMode }
  quits: { mode: EndingMode }
