game: { name: relay, start_level: lobby, instance: Ledger, size: [480, 270] }

actions:
  tap: { keys: [Space] }
  lean: { keys: [W], kind: analog }
  travel: { keys: [T] }
  keep: { keys: [K] }
  fetch: { keys: [F] }
  stray: { keys: [S] }
  stumble: { keys: [B] }
  finish: { keys: [Q] }
  invite: { keys: [H] }
  visit: { keys: [J] }
  depart: { keys: [L] }
cues:
  beep: { wave: sine, frequency: 440, duration: 0.05 }

classes:
  Ledger:
    extends: GameInstance
    fields:
      presses: { type: int, count: 8 }
      releases: { type: int, count: 8 }
      trail: uint64
      typed: string
      strays: int
    overrides: [initialize]

  Runner:
    extends: PlayerController
    overrides: [tick]

  Body: { extends: Pawn }

  Race:
    extends: GameMode
    defaults: { player_controller_class: Runner, pawn_class: Body }
    overrides: [begin_play]

levels:
  lobby: { mode: Race }
  track: { mode: Race }
