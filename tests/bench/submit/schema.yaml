game:
  name: submit
  size: [960, 540]
  start_level: field

classes:
  Mover:
    extends: Actor
    fields:
      velocity: vec3
    components:
      body: { type: MeshComponent }
    overrides: [tick]

  Sun:
    extends: Actor
    components:
      light: { type: LightComponent, light: { kind: directional } }

levels:
  field:
    mode: GameMode
    actors:
      - { type: Sun }
