game:
  name: still
  size: [960, 540]
  start_level: field

classes:
  Box:
    extends: Actor
    components:
      body: { type: MeshComponent }
  FixedBox: { extends: Box, fixed: true }
  Crate:
    extends: Actor
    components:
      body: { type: ModelComponent }
  Sun:
    extends: Actor
    components:
      light: { type: LightComponent, light: { kind: directional } }

levels:
  field: { mode: GameMode }
