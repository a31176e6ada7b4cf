classes:
  Thing:
    extends: Actor
    doc: Logs each callback under its label.
    fields:
      label: { type: string, default: thing }
      number: { type: int, default: 5 }
      dt: { type: float, doc: Of its last tick. }
      peer: ref<Thing>
      part: ref<Part>
      lineage: { type: string, doc: What each construct saw. }
    overrides: [construct, begin_play, tick, end_play]
    methods:
      worth: { params: { bonus: int }, returns: int }
      ring: { params: { word: string }, timer: true }
      greet: { params: { who: Thing }, timer: true }
      deliver: { params: { cargo: Cargo }, timer: true }

  Listener:
    extends: Thing
    listens: [Ping, Pong]

  Echo:
    extends: Listener
    doc: Replaces its parent's Ping handler, and calls it.
    listens: [Ping]

  Cart:
    extends: Thing
    tags: [red]
    components: # not in alphabetical order, on purpose
      wheel: { type: Part, label: wheel }
      door: { type: Part, label: door, weight: 4 }
    overrides: [construct, worth]

  Wagon:
    extends: Cart
    tags: [green]
    components:
      aerial: { type: Aerial, label: aerial }
    defaults:
      number: 6
      transform: { position: [1, 2, 3], scale: [2, 2, 2] }
      wheel: { weight: 9 }
    overrides: [construct, worth, ring]

  Part:
    extends: Component
    doc: Logs each callback as actor/part.
    fields:
      label: { type: string, default: part }
      weight: { type: int, default: 1 }
      dt: float
      constructs: int
    overrides: [construct, begin_play, tick, end_play]
    methods:
      ring: { timer: true }

  Aerial:
    extends: Part
    listens: [Ping]

  Body:
    extends: Pawn
    fields:
      label: { type: string, default: pawn }
    overrides: [begin_play, tick, end_play, possessed_by, unpossessed]

  Tank:
    extends: Body

  Phantom:
    extends: Actor
    abstract: true
