game: { name: yard, start_level: yard }

classes:
  Crate: { extends: Actor, components: { body: ColliderComponent } }

levels:
  yard: { mode: GameMode, actors: [{ type: Crate }, { type: Crate }, { type: Actor }] }
