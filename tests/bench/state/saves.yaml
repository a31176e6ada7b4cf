game: { name: saves, start_level: main }
levels:
  main: { mode: GameMode }
classes:
  Prop:
    extends: Actor
    fields: { velocity: vec3, health: { type: int, default: 100 } }
    components:
      look: { type: MeshComponent }
      hull: { type: ColliderComponent }
