game: { name: noisy, start_level: first }

cues:
  tone: { frequency: 500, duration: 1 }
  square: { wave: square, frequency: 500, duration: 1 }
  saw: { wave: sawtooth, frequency: 500, duration: 1 }
  triangle: { wave: triangle, frequency: 500, duration: 1 }
  rise: { frequency: 400, sweep: 1600, duration: 2 }
  click: { frequency: 1000, duration: 0.01 }
  # The tests write these.
  steady: { file: steady.wav }
  siren: { file: steady.wav, range: 41, bus: world }
  tune: { file: scale.wav, bus: music }
  duet: { file: duet.wav }
  scale: { file: scale.wav }
  trial: { file: trial.snd }

classes:
  Siren:
    extends: Actor
    fields: { voice: Voice }
    overrides: [begin_play]

levels:
  first: { mode: GameMode }
  second: { mode: GameMode }
