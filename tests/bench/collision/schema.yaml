game: { name: colliding, start_level: main }
channels: [scenery, mover]
levels:
  main: { mode: GameMode }
classes:
  Scenery:
    extends: Actor
    components:
      hull: { type: ColliderComponent, channel: scenery, fixed: true }
  Mover:
    extends: Actor
    components:
      hull: { type: ColliderComponent, channel: mover, responses: { scenery: block, mover: block } }
