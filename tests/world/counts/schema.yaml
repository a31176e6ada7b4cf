game: { name: counts, start_level: empty }

tags: [red, blue]

events:
  Ping: { fields: { strength: { type: int, default: 1 } } }

classes:
  Tally:
    extends: GameMode
    doc: Counts what happened, so that a test knows that its frames did the work.
    fields: { ticks: int, found: int, rings: int, pings: int, hits: int, overlaps: int, parted: int, steps: int }
  Counter:
    extends: Component
    fields: { count: int, elapsed: float }
    overrides: [tick]
  Health:
    extends: Component
    fields: { value: float }
  Mote:
    extends: Actor
    fields: { velocity: vec3 }
    components:
      counter: { type: Counter }
      health: { type: Health }
    overrides: [tick]
  Seeker:
    extends: Actor
    overrides: [tick]
  Bell:
    extends: Actor
    methods:
      ring: { params: { times: int }, timer: true }
    listens: [Ping]
  Ball:
    extends: Actor
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere, radius: 0.6 }, responses: { default: block } }
    overrides: [hit, overlap_begin, overlap_end]
  Ghost:
    extends: Ball
    defaults:
      hull: { responses: { default: overlap } }
  Block:
    extends: Actor
    components:
      hull: { type: ColliderComponent, fixed: true, shape: { kind: box } }
  Walker:
    extends: Actor
    components:
      body:
        type: ColliderComponent
        shape: { kind: capsule, radius: 0.5, height: 1 }
        offset: { position: [0, 1, 0] }
        responses: { default: block }
      legs: { type: CharacterComponent }
    overrides: [tick]

levels:
  empty: { mode: Tally }
