game: { name: demo, start_level: main }
classes:
  Bolt:
    extends: Component
    fixed: true  # error: Actor
levels:
  main: { mode: GameMode }
