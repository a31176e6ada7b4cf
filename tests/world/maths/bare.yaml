game: { name: bare, start_level: empty }
classes:
  BareMode: { extends: GameMode }
levels:
  empty: { mode: BareMode }
