game: { name: crowd, start_level: empty }

classes:
  Walker:
    extends: Actor
    overrides: [tick]
  Porter:
    extends: Walker
    components: { first: { type: Part10 }, last: { type: Rucksack } }
  Rucksack:
    extends: Part79
  Statue:
    extends: Actor
    components: { plinth: { type: Part70 } }
  Roll:
    extends: GameMode
    fields: { ticked: list<uint64> }

levels:
  empty: { mode: Roll }
