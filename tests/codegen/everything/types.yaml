enums:
  Team: [red, blue]
  Rank: { values: [default, { name: "1", was: [first] }], was: [Grade], doc: "ends a comment */ and a line ??/" }

structs:
  Nothing: {}
  Tree: { fields: { label: string, owner: ref<Ship>, children: list<Tree> } }
  Light: { doc: Takes the name of a built-in., fields: { lumens: { type: int, default: 800 } } }
  Zeros: { fields: { at: vec3, name: string, more: list<int> } }
  Foreign: { fields: { at: { c_type: TrRay, transient: true } } }
  Bag:
    fields:
      flag: { type: bool, default: true }
      ten: { type: int, default: 010 }
      tiny: { type: int8, default: -128 }
      least: { type: int64, default: -9223372036854775808 }
      most: { type: uint64, default: 0xffffffffffffffff }
      mask: { type: uint32, default: 4294967295 }
      third: { type: float, default: 0.333333333333 }
      huge: { type: float, default: 3.4028235e38 }
      dust: { type: float, default: 1e-60 }
      precise: { type: double, default: 1e300 }
      point: { type: vec2, default: [1, 2] }
      four: vec4
      turn: { type: quat, default: { facing: [1, 0, 0] } }
      tint: { type: color, default: "#00000000" }
      tag: { type: tag, default: on }
      channel: { type: channel, default: wall }
      action: { type: action, default: fire }
      cue: { type: cue, default: shot }
      level: { type: level, default: BigHall }
      skin: { type: texture, default: hull }
      skins: list<texture>
      models: { type: list<model>, default: [boat] }
      timer: timer
      spawn: { type: class<Ship>, default: Scout }
      class_list: { type: list<class<Ship>>, default: [Scout, none] }
      mode_list: list<list<class<GameMode>>>
      names: { type: list<string>, default: [no, "", "a??!b"] }
      rows: { type: list<list<int>>, default: [[1, 2], [], [3]] }
      points: { type: list<vec3>, default: [[0, 0, 0], [1, 2, 3]] }
      grid: { type: int, count: 3, default: [1, 0, 3] }
      poses: { type: transform, count: 2 }
      words: { type: string, count: 2, default: ["", x] }
      pairs: { type: list<int32>, count: 2, default: [[], [7]] }
      tree: { type: Tree, default: { label: root, children: [{ label: leaf }] } }
      nothing: Nothing
      foreign: { type: list<Foreign>, default: [{}] }
      rays: Foreign
      zeros: { type: list<Zeros>, default: [{}, { name: a }, {}] }
      corners: { type: vec3, count: 2 }
      blanks: { type: Zeros, count: 2, default: [{}, { at: [1, 0, 0] }] }
      lamp: Light
      rank: { type: Rank, default: 1 }

unions:
  Effect:
    doc: Something that happens.
    was: [Buff]
    burn: { doc: Over time., seconds: { type: float, default: 2 }, note: string }
    heal: { was: [mend], amount: { type: int, default: 5 } }
    default: {}

events:
  Quiet: {}
  ShipSunk:
    fields:
      ship: Ship
      bounty: { type: int, default: 1 }
      cause: { type: string, default: storm }
      at: { type: vec3, default: [1, 2, 3] }
      effect: Effect
      bag: Bag
      wreck: ref<Ship>
