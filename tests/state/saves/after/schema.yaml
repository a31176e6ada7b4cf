# The game of ../before, with everything reordered, and much renamed, added, removed or given another type.
game: { name: voyage, start_level: open_sea, instance: Journal }

tags: [afloat, { name: doomed, was: [cursed] }, friend]
channels: [ice, { name: rock, was: [reef] }, hull]
actions:
  dive: { keys: [D] }
  paddle: { keys: [Space], was: [row] }
cues:
  horn: {}
  chime: { duration: 5, was: [bell] }
assets:
  sail: { texture: sail.png }
  pennant: { texture: flag.png, was: [flag] }

enums:
  Grade: { was: [Rank], values: [captain, { name: boatswain, was: [bosun] }, mate] }
structs:
  Box:
    was: [Crate]
    fields: { sealed: { type: bool, default: true }, label: string, mass: { type: double, was: [weight] } }
unions:
  Weather:
    snow: {}
    fog: { reach: { type: float, default: 3 } }
    storm: { was: [gale], gusts: { type: int, default: 2 }, speed: { type: float, was: [knots] } }
    calm: {}
events:
  Gossip: {}
  Flare: {}
  Greeting: { was: [Hail] }

classes:
  Ship:
    was: [Boat]
    extends: Pawn
    tags: [afloat]
    fields:
      crew: { type: int, default: 4 }
      rung: int
      berth: ref<Actor>
      watch: timer
      escort: { type: int, default: -1 }
      tender: timer
      glass: { type: int, default: -1 }
      fuse: ref<Actor>
      duty: { type: Grade, default: mate }
      post: Grade
      heading: quat
      treasure: { type: int, was: [coins, pearls] }
      alarm: timer
      home: level
      banner: texture
      call: cue
      order: action
      badge: tag
      kit: class<Component>
      salvage: ref<Actor>
      consort: ref<Ship>
      cargo: list<Box>
      weather: Weather
      second_rank: { type: Grade, default: mate }
      rank: Grade
      motto: { type: int, default: 8 }
      flat: { type: vec3, default: [0, 0, 9] }
      lone: { type: int, count: 2 }
      pair: { type: int, count: 3, default: [7, 7, 7] }
      trio: { type: int, count: 2 }
      negative: { type: uint32, default: 5 }
      huge: { type: int16, default: 6 }
      roomy: int16
      single: double
      whole: float
      tiny: int64
      title: { type: string, was: [label] }
    components:
      keel: { type: ColliderComponent, channel: hull, responses: { ice: block } }
      mast: { type: Lantern, fuel: 12 }
      light: { type: Lantern, was: [lamp] }
    defaults: { crew: 40 }
    methods:
      toll: { was: [ring], params: { loudly: bool, word: string, count: { type: int64, was: [times] } }, timer: true }
    listens: [Flare, Greeting]
  Lantern:
    was: [Lamp]
    extends: Component
    fields: { fuel: { type: int, was: [oil] } }
  # A game's class may take the name of a built-in one that is not reserved.
  TextComponent: { extends: Actor }
  Passage:
    was: [Trip]
    extends: GameMode
    options: { tide: { type: int, default: 3 }, stretch: { type: int, was: [leg] } }
  Journal:
    was: [Log]
    extends: GameInstance
    fields: { heard: string, flagship: ref<Ship>, record: { type: int64, was: [best] } }

levels:
  open_sea: { mode: Passage }
  port: { mode: Passage, was: [harbour] }
