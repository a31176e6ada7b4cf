classes:
  Session: { extends: GameInstance, overrides: [initialize], methods: { tick: {} } }

  Motor:
    extends: Component
    fields: { power: { type: float, default: 1 }, doc: string }
    overrides: [tick]
  Turbine: { extends: Motor, defaults: { power: 2 } }

  Ship:
    extends: Pawn
    abstract: true
    was: [Boat]
    tags: [enemy]
    fields:
      speed: { type: float, default: 6, was: [pace] }
      motto: { type: string, default: "say \"hi\" ??/ 100%s \\ 船\n\x01" }
      target: ref<Ship>
      part: ref<Motor>
      fleet: list<ref<Ship>>
      effect: { type: Effect, default: { seconds: 3 } }
      bag: Bag
      time: float
      flags: uint8
      log: { c_type: FILE *, include: <stdio.h>, transient: true }
      callback: { c_type: "void (*)(int, void *)", transient: true }
      scratch: { c_type: "unsigned char[16]", count: 2, transient: true }
      odd: bool
    components:
      body: { type: MeshComponent, geometry: { size: [1, 0.5, 2] }, material: { color: "#7fd1ff" } }
      motor: { type: Turbine, doc: a field of Motor }
    overrides: [construct]
    methods:
      fire: { params: { power: float }, returns: int, abstract: true }
      describe: { params: { Ship: Ship, vec3: vec3, TAG_ON: int }, returns: string }
      aim: { params: { at: vec3, from: vec3 }, returns: transform }
      rest: { timer: true }
      reload:
        timer: true
        returns: bool
        params: { seconds: int, who: Controller, why: string, owner: Effect, names: list<string>, kind: class<Ship> }
    listens: [ShipSunk, MatchPhase]

  Scout:
    extends: Ship
    tags: [enemy, 2nd]
    fields: { engine: { type: int, default: 4 }, after_odd: bool }
    components: { spare: Motor }
    defaults:
      transform: { scale: [2, 2, 2] }
      body: { material: { roughness: 0.25 } }
    overrides: [construct, fire, aim, reload]
    listens: [ShipSunk]

  ArenaMode:
    extends: GameMode
    fields: { before: bool }
    options:
      round: { type: int, default: 1 }
      name: { type: string, default: arena }
      hard: bool
    defaults: { pawn_class: Scout }
  QuietMode: { extends: ArenaMode, fields: { after: int } }
  FinalMode:
    extends: QuietMode
    options:
      crowd: { type: uint8, default: 3 }
      level: level
      world: { type: vec3, default: [1, 2, 3] }
      lanes: { type: int, count: 2, default: [5, 6] }
    defaults: { options: { round: 9 } }
