game: { name: demo, start_level: main }
classes:
  Ship:
    extends: Actor
    fields:
      best: { type: int, local: true }  # error: GameInstance
levels:
  main: { mode: GameMode }
