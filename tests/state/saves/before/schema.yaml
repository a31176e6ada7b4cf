game: { name: voyage, start_level: harbour, instance: Log }

tags: [friend, cursed, old_news]
channels: [hull, reef]
actions:
  row: { keys: [Space] }
  wave: { keys: [W] }
cues:
  bell: { duration: 5 }
assets:
  flag: { texture: flag.png }

enums:
  Rank: [mate, bosun, cook]
structs:
  Crate: { fields: { weight: int, label: string } }
  Hold: { fields: { bays: { type: double, count: 1024 } } }
unions:
  Weather: { calm: {}, gale: { knots: float }, fog: { reach: { type: float, default: 3 } } }
events:
  Hail: {}
  Gossip: {}

classes:
  Log:
    extends: GameInstance
    fields: { best: int, heard: string, flagship: ref<Boat> }
  Trip:
    extends: GameMode
    options: { leg: int }
  Lamp:
    extends: Component
    fields: { oil: int }
  Parrot: { extends: Component }
  Wreck: { extends: Pawn }
  Ghost: { extends: AIController }
  Boat:
    extends: Pawn
    fields:
      label: string
      tiny: int8
      whole: int
      single: float
      roomy: int64
      huge: int64
      negative: int
      trio: { type: int, count: 3 }
      pair: { type: int, count: 2 }
      lone: int
      flat: vec2
      motto: string
      barnacles: int
      rank: Rank
      second_rank: Rank
      weather: Weather
      cargo: list<Crate>
      consort: ref<Actor>
      salvage: ref<Actor>
      kit: class<Component>
      badge: tag
      order: action
      call: cue
      banner: texture
      home: level
      alarm: timer
      rung: int
      # Each of these becomes a value of another kind.
      berth: int
      watch: int
      escort: ref<Actor>
      tender: ref<Actor>
      glass: timer
      fuse: timer
      duty: string
      post: string
      heading: vec3
      # These become one field.
      coins: int
      pearls: int
    components:
      lamp: Lamp
      spare: Lamp
      keel: { type: ColliderComponent, channel: hull, responses: { hull: overlap, reef: block } }
    methods:
      ring: { params: { times: int, word: string }, timer: true }
      sink: { timer: true }
    listens: [Hail, Gossip]
  Oddity:
    extends: Actor
    fields:
      floats: list<float>
      doubles: list<double>
      most: uint64
      least: int64
      texts: list<string>
      rank: Rank
      holds: list<Hold>
      # The framework has a private field of this name.
      stage: int

levels:
  harbour: { mode: Trip }
  lagoon: { mode: Trip }
