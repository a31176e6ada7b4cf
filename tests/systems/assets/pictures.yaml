game: { name: pictures, start_level: bare }
levels:
  bare: { mode: GameMode }
