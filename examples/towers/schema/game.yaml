game:
  name: towers
  title: Towers
  background: "#141a30"
  instance: Profile
  start_level: title
  step: 1/60
  menu_theme: { text_size: 20, accent: "#ffb347", move_cue: tick, press_cue: click }
  touch:
    a: { position: [1215, 600], radius: 48 }
    x: { position: [1225, 490], radius: 40 }
    b: { position: [1225, 395], radius: 40 }
    y: { position: [55, 490], radius: 40 }
    start: { position: [1225, 55], radius: 40 }

channels: [solid]
tags:
  - { name: needs_way, doc: No tower may cut it off from the hearth. }
  - record
  - onward

actions:
  left: { keys: [A], gamepad: [left_stick_left, dpad_left], kind: analog, seats: { 1: { keys: [Left] } } }
  right: { keys: [D], gamepad: [left_stick_right, dpad_right], kind: analog, seats: { 1: { keys: [Right] } } }
  down: { keys: [S], gamepad: [left_stick_down, dpad_down], kind: analog, seats: { 1: { keys: [Down] } } }
  up: { keys: [W], gamepad: [left_stick_up, dpad_up], kind: analog, seats: { 1: { keys: [Up] } } }
  move: { vector: { left: left, right: right, down: down, up: up } }
  build: { keys: [Space], gamepad: [a], touch: [a], seats: { 1: { keys: [Enter] } } }
  swap: { keys: [E], mouse: [right], gamepad: [x], touch: [x], seats: { 1: { keys: [RightShift] } } }
  sell: { keys: [Q], gamepad: [b], touch: [b], seats: { 1: { keys: [Backspace] } } }
  call: { keys: [N], gamepad: [y], touch: [y] }
  pause: { keys: [Escape], gamepad: [start], touch: [start] }

cues:
  tick: { wave: triangle, frequency: 660, duration: 0.04 }
  click: { wave: triangle, frequency: 520, sweep: 880, duration: 0.09 }
  built: { wave: triangle, frequency: 196, sweep: 587, duration: 0.25, gain: 0.35 }
  refused: { wave: square, frequency: 130, sweep: 98, duration: 0.2, gain: 0.12 }
  twang: { wave: triangle, frequency: 990, sweep: 330, duration: 0.08, gain: 0.1 }
  thud: { frequency: 140, sweep: 40, duration: 0.35, gain: 0.4 }
  chime: { frequency: 1568, sweep: 2093, duration: 0.18, gain: 0.05 }
  coin: { wave: square, frequency: 988, sweep: 1319, duration: 0.08, gain: 0.05 }
  horn: { wave: sawtooth, frequency: 110, sweep: 147, duration: 1.2, gain: 0.18 }
  hurt: { wave: sawtooth, frequency: 220, sweep: 55, duration: 0.5, gain: 0.25 }
  won: { wave: triangle, frequency: 392, sweep: 1568, duration: 1.5, gain: 0.35 }
  lost: { wave: triangle, frequency: 294, sweep: 49, duration: 2, gain: 0.35 }

enums:
  Company: [alone, two_players, keys_and_pad]
  Difficulty: [easy, normal, hard]

classes:
  Profile:
    extends: GameInstance
    fields:
      name: { type: string, local: true }
      company: { type: Company, local: true }
      difficulty: { type: Difficulty, default: normal, local: true }
      terms: { type: Difficulty, default: normal, doc: "The host's difficulty, which a networked game shares." }
      best: { type: int, local: true }
      champion: { type: string, local: true }
    overrides: [initialize]
    listens: [ChoiceChanged, NetChanged]
