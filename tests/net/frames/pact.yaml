# A game that does as its player types: see pact.c.
game: { name: pact, start_level: hall, instance: Pact }

classes:
  Pact:
    extends: GameInstance
    fields:
      wins: { type: int, local: true }
      motto: { type: string, local: true }
      heard: { type: string, doc: All that files have answered. }
    overrides: [initialize]
    listens: [SaveFinished, LoadFailed, AssetFailed]

  Clerk:
    extends: Actor
    fields:
      ticks: int
      mark: int
      habit: { type: string, doc: An order for every frame. }
      hidden: { type: int, transient: true }
    overrides: [tick]
    methods:
      ring: { timer: true }

  Meeting:
    extends: GameMode
    overrides: [begin_play]

levels:
  hall: { mode: Meeting, actors: [{ type: Clerk }] }
  yard: { mode: Meeting, actors: [{ type: Clerk }] }
