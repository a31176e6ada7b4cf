game:
  name: arena
  title: Arena
  size: [1280, 720]
  background: "#0b0f1e"
  instance: Career
  start_level: title
  step: 1/60
  touch:
    left_stick: { position: [170, 500] } # above the health bar
  menu_theme:
    text_size: 23
    title_size: 82
    accent: "#35e0ff"
    item: "#1e294c"
    backdrop: "#0000"
    move_cue: menu
    press_cue: menu

tags: [spawn, watch]
channels: [scenery, fighter]

actions:
  forward: { keys: [W, Up], gamepad: [left_stick_up], touch: [left_stick_up], kind: analog }
  back: { keys: [S, Down], gamepad: [left_stick_down], touch: [left_stick_down], kind: analog }
  left: { keys: [A], gamepad: [left_stick_left], touch: [left_stick_left], kind: analog }
  right: { keys: [D], gamepad: [left_stick_right], touch: [left_stick_right], kind: analog }
  look_up: { gamepad: [right_stick_up], touch: [right_stick_up], kind: analog }
  look_down: { gamepad: [right_stick_down], touch: [right_stick_down], kind: analog }
  look_left: { keys: [Left], gamepad: [right_stick_left], touch: [right_stick_left], kind: analog }
  look_right: { keys: [Right], gamepad: [right_stick_right], touch: [right_stick_right], kind: analog }
  move: { vector: { left: left, right: right, down: back, up: forward } }
  look: { vector: { left: look_left, right: look_right, down: look_down, up: look_up } }
  jump: { keys: [Space], gamepad: [a], touch: [b] }
  fire: { keys: [LeftControl], mouse: [left], gamepad: [right_trigger], touch: [a] }
  pause: { keys: [Escape, P], gamepad: [start], touch: [start] }
  accept: { keys: [Enter, Space], gamepad: [a] }
  mute: { keys: [M], gamepad: [back] }
  quick_save: { keys: [F5], gamepad: [dpad_left] }
  quick_load: { keys: [F9], gamepad: [dpad_right] }
  rewind: { keys: [R], gamepad: [left_trigger], touch: [back] }

cues:
  shot: { file: sounds/shot.wav }
  hit: { file: sounds/hit.wav }
  explosion: { file: sounds/explosion.wav }
  pickup: { file: sounds/pickup.wav }
  jump: { file: sounds/jump.wav }
  menu: { file: sounds/menu.wav, gain: 0.3 }
  music: { file: sounds/music.wav, gain: 0.15 }
  beep: { wave: triangle, frequency: 660, duration: 0.2 }
  scored: { wave: triangle, frequency: 520, sweep: 1560, duration: 0.25 }

assets:
  fighter: { model: models/fighter.glb }
  blaster: { model: models/blaster.glb }
  keep: { model: models/keep.glb }
  health: { model: models/health.glb }
  pad: { model: models/pad.glb }
  floor: { texture: textures/floor.png }
  wall: { texture: textures/wall.png }
  crate: { texture: textures/crate.png }
  sky: { texture: textures/sky.png }
  glow: { texture: sprites/glow.png }
  crosshair: { texture: sprites/crosshair.png }

structs:
  Standing:
    doc: One line of the score table.
    fields: { name: string, color: color, frags: int, seat: { type: int, default: -1, doc: -1 for a bot. } }

classes:
  Career:
    extends: GameInstance
    doc: What is carried from level to level, and from run to run.
    fields:
      matches: { type: int, local: true }
      wins: { type: int, local: true, doc: Each one makes the bots sharper. }
      total_frags: { type: int, local: true }
      high_score: { type: int, local: true, doc: "Of one match: 100 a frag, and 100 more for each earlier win." }
      standings: { type: list<Standing>, local: true, doc: "Of the last match that was finished, best first." }
      table: { type: list<Standing>, doc: "Of the match being played, best first." }
    overrides: [initialize]
    listens: [NetChanged]
    methods:
      rank: { doc: Fills the table from the match being played. }
      record: { doc: "Adds the finished match to the totals, and stores them." }
