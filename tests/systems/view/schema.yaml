game: { name: viewing, size: [800, 400], start_level: empty, step: 1/50 }

classes:
  Rig:
    extends: Actor
    doc: Moves along X by one unit each frame.
    components:
      shoulder: { type: CameraComponent, fov: 40, offset: { position: [0, 2, 5], rotation: { pitch: -30 } } }
      head: { type: CameraComponent, fov: 90, offset: { position: [0, 1, 0] } }
    overrides: [tick]
  Ball:
    extends: Actor
    doc: Moves by its stride in each frame.
    fields: { stride: vec3 }
    components:
      body: MeshComponent
      arm: { type: ArmComponent, clearance: 0 }
    overrides: [tick]
  Puck: { extends: Ball, components: { hull: ColliderComponent } }
  Badge:
    extends: Actor
    components: { shape: ShapeComponent }
  Post: { extends: Actor, fixed: true, components: { body: MeshComponent } }

levels:
  placed: { mode: GameMode, camera: { position: [0, 0, 10.2] }, actors: [{ type: Ball }] }
  empty: { mode: GameMode }
