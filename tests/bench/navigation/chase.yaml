game: { name: chase, start_level: main }
channels: [scenery, walker]
levels:
  main: { mode: GameMode }
classes:
  Scenery:
    extends: Actor
    components:
      solid: { type: ColliderComponent, channel: scenery, fixed: true }
  Prey:
    extends: Actor
    overrides: [tick]
  Walker:
    extends: Actor
    components:
      hull: { type: ColliderComponent, shape: { kind: capsule, radius: 0.4, height: 1 }, channel: walker, responses: { scenery: block } }
      legs: { type: CharacterComponent }
  Stroller:
    extends: Walker
    fields: { heading: vec3 }
    overrides: [tick]
  Hunter:
    extends: Walker
    components:
      agent: { type: NavAgentComponent }
