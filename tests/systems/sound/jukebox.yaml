game: { name: jukebox, start_level: stops, size: [64, 64] }

cues:
  hum: { duration: 30, frequency: 97, gain: 0.5 }
  tone: { duration: 2 }

classes:
  Stopper: { extends: GameMode, fields: { hum: Voice }, overrides: [tick] }
  Rewinder: { extends: GameMode, overrides: [tick] }

levels:
  stops: { mode: Stopper }
  rewinds: { mode: Rewinder }
