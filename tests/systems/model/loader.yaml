game: { name: loader, start_level: empty }

classes:
  Exhibit:
    extends: Actor
    components:
      body: { type: ModelComponent }
      hull: { type: ColliderComponent }

levels:
  empty: { mode: GameMode }
