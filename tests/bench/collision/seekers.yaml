game: { name: seekers, start_level: main }
channels: [wall, mover]
levels:
  main: { mode: GameMode }
classes:
  Seeker:
    extends: Actor
    fields: { velocity: vec3, aim: vec3 }
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere, radius: 0.5 }, channel: mover }
    overrides: [tick]
