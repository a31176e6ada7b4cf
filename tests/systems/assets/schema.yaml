game: { name: shelf, instance: Keeper, start_level: first }
assets:
  always: { texture: always.png }
  both: { texture: both.png }
  one: { texture: one.png }
  two: { texture: two.png }
structs:
  Keepsake: { fields: { picture: texture } }
classes:
  Keeper:
    extends: GameInstance
    overrides: [initialize]
    listens: [AssetLoaded]
    fields: { keepsakes: list<Keepsake>, early: texture, heard: int }
levels:
  first: { mode: GameMode, assets: [one, both] }
  second: { mode: GameMode, assets: [both, two], load: true }
  bare: { mode: GameMode }
