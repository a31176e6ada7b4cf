classes:
  Profile:
    extends: GameInstance
    fields: { best: int, chapter: int, party: list<ref<Actor>>, trophy: Trophy }
    overrides: [initialize, world_closing, shutdown]
