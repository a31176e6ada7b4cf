game: { name: shortcuts, start_level: field }

tags: [red]

classes:
  Counter:
    extends: Component
    fields: { ticks: int }
    overrides: [tick]
  Cache:
    extends: Component
    overrides: [restored]
  Pebble:
    extends: Actor
    components: { cache: { type: Cache } }
  Meddler:
    extends: Actor
    fields: { ticks: int }
    components: { counter: { type: Counter } }
    overrides: [tick]
  Echo:
    extends: Actor
    overrides: [begin_play]
  Shouter:
    extends: Actor
    overrides: [tick]
  Quitter:
    extends: GameMode
    overrides: [begin_play]

levels:
  field: { mode: GameMode }
  dead_end: { mode: Quitter }
