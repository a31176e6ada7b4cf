game: { name: tally, instance: Career, start_level: first }

actions:
  fire: { keys: [Space] }
  thrust: { keys: [W], kind: analog, was: [boost] }
  save: { keys: [F5] }
  load: { keys: [F9] }
  rewind: { keys: [R] }

classes:
  Career:
    extends: GameInstance
    fields: { launches: int }
    overrides: [initialize]
  Counter:
    extends: PlayerController
    fields: { presses: int, releases: int, clicks: int, distance: float, luck: float, mouse: vec2 }
    overrides: [tick]
  Count:
    extends: GameMode
    defaults: { player_controller_class: Counter }
    overrides: [begin_play]

levels:
  first: { mode: Count }
  second: { mode: Count }
