classes:
  Profile:
    extends: GameInstance
    fields:
      best: { type: int, local: true }
      names: { type: list<string>, local: true }
      chapter: int
    overrides: [initialize, world_closing, shutdown]
