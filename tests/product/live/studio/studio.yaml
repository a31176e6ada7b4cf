# In its window the picture has a bar on each side, and a unit of the world is 50 pixels.
game: { name: studio, size: [300, 300], window: { size: [1000, 600] }, start_level: floor }
tags: [heavy, red]
actions:
  poke: { keys: [Digit7], mouse: [left] }
assets:
  letters: { font: letters.ttf }
  sign: { texture: sign.png }
enums:
  Mood: [calm, cross]
structs:
  Parcel: { fields: { label: string, grams: { type: uint8, default: 5 } } }
unions:
  Finish: { paint: { shade: color }, oil: { coats: int } }
classes:
  Crate:
    extends: Actor
    fixed: true
    fields:
      weight: { type: int, default: 10, doc: In kilograms. }
      title: { type: string, default: "ящик 📦" }
      mood: Mood
      twin: ref<Crate>
      heir: class<Actor>
      big: { type: uint64, default: 18446744073709551615 }
      finish: Finish
      parcels: { type: list<Parcel>, default: [{ label: tea }, { label: salt, grams: 9 }] }
      skin: texture
      scratch: { type: int, transient: true }
      echo: int
    components:
      body: { type: MeshComponent, material: { kind: basic, color: "#c08040" } }
  Reporter:
    extends: Actor
    overrides: [tick]
  Watch:
    extends: PlayerController
    fields: { pokes: int }
    overrides: [tick]
  Rules:
    extends: GameMode
    defaults: { player_controller_class: Watch }
    overrides: [begin_play]
levels:
  floor:
    mode: Rules
    camera: { projection: orthographic, height: 12 }
    actors:
      - { type: Crate, as: first, transform: { position: [-2, 0, 0] } } # the one to drag
      - { type: Crate, transform: { position: [-4, 3, 0] } }
      - { type: Reporter, transform: { position: [0, -9, 0] } }
