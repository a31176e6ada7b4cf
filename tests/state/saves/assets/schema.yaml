# Its files are fonts, which every build can read.
game: { name: press, start_level: first }

assets:
  everywhere: { font: everywhere.ttf }
  early: { font: early.ttf }
  late: { font: late.ttf }
  paper: { texture: paper.png }

actions:
  print: { gamepad: [A] }
cues:
  thud: { duration: 1 }

classes:
  Stamp:
    extends: Actor
    fields: { begins: int, ends: int, noise: Voice }
    components:
      pad: { type: ColliderComponent, responses: { default: overlap } }
    overrides: [overlap_begin, overlap_end]
  Sign:
    extends: Actor
    fields: { face: font }
  Poster:
    extends: Actor
    fields: { sheet: { type: texture, default: paper }, figure: model, faces: list<font> }

levels:
  first: { mode: GameMode, assets: [early], actors: [{ type: Sign }] }
  second: { mode: GameMode, assets: [late] }
  never_opened: { mode: GameMode, assets: [paper] }
