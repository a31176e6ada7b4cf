game: { name: diary, start_level: desk, instance: Shelf }

actions:
  write: { keys: [Space] }
  save: { keys: [F5] }
  load: { keys: [F9] }
  rewind: { keys: [R] }
  spill: { keys: [X] }

classes:
  Shelf:
    extends: GameInstance
    fields: { visits: int }
    overrides: [initialize, shutdown]

  Writer:
    extends: PlayerController
    fields: { lines: int }
    overrides: [tick]

  Desk:
    extends: GameMode
    defaults: { player_controller_class: Writer }
    overrides: [begin_play]

levels:
  desk: { mode: Desk }
