game: { name: yard, size: [160, 120], start_level: plot }
tags: [heavy]
cues:
  chime: { file: chime.wav }
assets:
  sign: { texture: sign.png }
  statue: { model: statue.gltf }
  letters: { font: letters.ttf }
classes:
  Crate:
    extends: Actor
    fields:
      label: int
      weight: { type: int, default: 10 }
    components:
      body: { type: MeshComponent, geometry: { kind: box } }
  Reporter:
    extends: Actor
    fields:
      ticks: int
      begun: int
    components:
      statue: { type: ModelComponent, model: statue }
      sign: { type: SpriteComponent, texture: sign }
      caption: { type: TextComponent, text: Yard, style: { font: letters } }
    overrides: [begin_play, tick]
levels:
  plot:
    mode: GameMode
    actors:
      - { type: Reporter }
      - { type: Crate, label: 1 }
      - { type: Crate, label: 2 }
      - { type: Crate, label: 3, weight: 30, transform: { position: [3, 0, 0] } }
