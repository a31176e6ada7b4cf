game: { name: walking, start_level: empty }

channels: [trigger]

classes:
  Walker:
    extends: Actor
    doc: Its position is at its feet.
    fields:
      pace: { type: vec2, doc: The x and z of its velocity in every frame. }
    components:
      body:
        type: ColliderComponent
        shape: { kind: capsule, radius: 0.5, height: 1 }
        offset: { position: [0, 1, 0] }
        responses: { default: block, trigger: overlap }
      legs: { type: CharacterComponent }
    overrides: [tick]
  Scenery:
    extends: Actor
    components:
      collider: { type: ColliderComponent }
  Mover:
    extends: Actor
    fields: { velocity: vec3, spin: float, yaw: float, shatters: bool }
    components:
      collider: { type: ColliderComponent }
    overrides: [tick, hit]

levels:
  empty: { mode: GameMode }
