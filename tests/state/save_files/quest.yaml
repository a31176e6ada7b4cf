game: { name: quest, start_level: dungeon, instance: Profile }

structs:
  Trophy: { fields: { name: string, holder: ref<Actor> } }

classes:
  Hero:
    extends: Actor
    fields: { gold: int, cursed: bool, loads: bool, saves_as_it_ends: bool }
    overrides: [tick, end_play]

  Menu:
    extends: GameMode
    options: { greeting: string }

levels:
  dungeon: { mode: GameMode, actors: [{ type: Hero }] }
  title: { mode: Menu }
