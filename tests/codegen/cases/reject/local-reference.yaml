game: { name: demo, start_level: main, instance: Profile }
classes:
  Profile:
    extends: GameInstance
    fields:
      pets: { type: list<ref<Actor>>, local: true }  # error: a reference
levels:
  main: { mode: GameMode }
