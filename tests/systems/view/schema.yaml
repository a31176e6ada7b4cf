game: { name: viewing, size: [800, 400], start_level: empty }

classes:
  Rig:
    extends: Actor
    doc: Moves along X by one unit each frame.
    components:
      shoulder: { type: CameraComponent, fov: 40, offset: { position: [0, 2, 5], rotation: { pitch: -30 } } }
      head: { type: CameraComponent, fov: 90, offset: { position: [0, 1, 0] } }
    overrides: [tick]

levels:
  empty: { mode: GameMode }
