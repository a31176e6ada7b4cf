game: { name: rollback, start_level: main }
channels: [scenery, mover]
levels:
  main: { mode: GameMode }
classes:
  Rock:
    extends: Actor
    fixed: true
    components:
      solid: { type: ColliderComponent, channel: scenery }
  Unit:
    extends: Actor
    fields: { velocity: vec3, health: { type: int, default: 100 } }
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere }, channel: mover, responses: { scenery: block, mover: block } }
    overrides: [tick]
