game:
  name: swarm
  title: Swarm
  size: [1280, 720]
  background: "#04050d"
  start_level: galaxy

classes:
  Star:
    extends: Actor
    doc: Goes round an ellipse about the origin.
    fields:
      long_axis: vec3
      short_axis: vec3
      angle: float
      rate: { type: float, doc: Radians per second. }
    components:
      glow:
        type: MeshComponent
        geometry: { kind: plane, size: [0.08, 0.08] }
        material: { kind: basic }
        billboard: true
    overrides: [tick]

  Galaxy:
    extends: GameMode
    doc: Makes the stars, and circles them with the camera.
    options:
      stars: { type: int, default: 100000 }
    overrides: [begin_play, tick]

levels:
  galaxy:
    mode: Galaxy
