game: { name: weather, start_level: moor }

structs:
  Climate:
    doc: The state of a system that exists only in this test.
    fields:
      warmth: { type: float, default: 12 }
      showers: list<string>
      last_struck: ref<Actor>

classes:
  Rod: { extends: Component }
  Mast: { extends: Actor, components: { rod: Rod } }

levels:
  moor: { mode: GameMode, actors: [{ type: Mast }, { type: Actor }] }
