# Its files are fonts, which every build can read.
game: { name: press, start_level: first }

assets:
  everywhere: { font: everywhere.ttf }
  early: { font: early.ttf }
  late: { font: late.ttf }

classes:
  Sign:
    extends: Actor
    fields: { face: font }

levels:
  first: { mode: GameMode, assets: [early], actors: [{ type: Sign }] }
  second: { mode: GameMode, assets: [late] }
