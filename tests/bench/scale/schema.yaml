game: { name: scale, start_level: empty }

events:
  Ping: { fields: { strength: { type: int, default: 1 } } }

classes:
  Tally:
    extends: GameMode
    fields: { calls: uint64 }
  Drifter:
    extends: Actor
    overrides: [tick]
  Sleeper:
    extends: Actor
    methods:
      ring: { timer: true }
  Listener:
    extends: Actor
    listens: [Ping]
  Seeker:
    extends: Actor
    overrides: [tick]
  Beacon:
    extends: Actor
  Trinket:
    extends: Component
    overrides: [tick]
  Crown:
    extends: Component
  Stacked:
    extends: Actor
    components:
      hull: { type: ColliderComponent, shape: { kind: sphere, radius: 0.6 }, responses: { default: overlap } }
  Bot:
    extends: AIController

levels:
  empty: { mode: Tally }
