# Its files are fonts, which every build can read.
game: { name: press, start_level: first }

assets:
  everywhere: { font: everywhere.ttf }
  early: { font: early.ttf }
  late: { font: late.ttf }
  paper: { texture: paper.png }

classes:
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
