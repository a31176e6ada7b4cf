# A small game whose state has one of everything that a file can hold.
game: { name: zoo, instance: Ledger, start_level: park }

tags: [wild, tame]
channels: [fence]
actions:
  feed: { keys: [F], mouse: [left], gamepad: [a] }
  lure: { keys: [L], gamepad: [left_stick_up], kind: analog }
  store: { keys: [F5] }
  fetch: { keys: [F9] }
  rewind: { keys: [R] }
  leave: { keys: [Escape] }
cues:
  roar: { wave: square, frequency: 90, duration: 0.5 }

enums:
  Diet: [meat, plants]
structs:
  Meal: { fields: { name: { type: string, default: hay }, diet: Diet, days: list<int8> } }
unions:
  Mood: { calm: {}, hungry: { meal: Meal }, angry: { at: ref<Animal>, why: string } }
events:
  Fed: { fields: { meal: string } }

classes:
  Ledger:
    extends: GameInstance
    fields: { meals: list<Meal>, favourite: ref<Animal>, visits: { type: uint32, was: [guests] } }
    overrides: [initialize]

  Catalogue:
    extends: Actor
    fields:
      open: { type: bool, default: true }
      i8: { type: int8, default: -128 }
      i16: { type: int16, default: 300 }
      i32: { type: int, default: -7 }
      i64: { type: int64, default: -9007199254740993 }
      u8: { type: uint8, default: 255 }
      u16: { type: uint16, default: 9 }
      u32: { type: uint32, default: 4000000000 }
      u64: { type: uint64, default: 18446744073709551615 }
      single: { type: float, default: 0.1 }
      precise: { type: double, default: 1e300 }
      sign: { type: string, default: "Zoë's \"zoo\"\n" }
      v2: vec2
      v3: vec3
      v4: vec4
      turn: quat
      paint: color
      gate: transform
      label: { type: tag, default: wild }
      lane: { type: channel, default: fence }
      button: { type: action, default: feed }
      noise: { type: cue, default: roar }
      next: { type: level, default: vet }
      picture: texture
      figure: model
      lettering: font
      moods: { type: Mood, count: 2, default: [{ kind: hungry }, { kind: angry, why: noise }] }
      pens: { type: list<list<string>>, default: [[a, b], []] }
      species: { type: class<Animal>, default: Animal }
      scratch: { type: int, transient: true }
    components:
      pond: { type: ColliderComponent, shape: { kind: sphere, radius: 3 }, responses: { default: overlap } }
      ground:
        type: ColliderComponent
        fixed: true
        channel: fence
        responses: { default: block }
        shape: { kind: mesh, positions: [[-9, -1, -9], [0, -1, 9], [9, -1, -9]], indices: [0, 1, 2] }

  Animal:
    extends: Pawn
    was: [Beast]
    tags: [wild]
    fields: { mood: Mood, hunger: timer, voice: Voice }
    components:
      hide: { type: ColliderComponent, shape: { kind: capsule }, responses: { default: overlap, fence: block } }
      legs: { type: CharacterComponent }
    overrides: [begin_play]
    methods:
      eat: { params: { meal: Meal, words: string, beside: Actor }, timer: true }
    listens: [Fed]

  Keeper:
    extends: PlayerController
    overrides: [tick]

  Instinct:
    extends: AIController

  ZooMode:
    extends: GameMode
    options: { day: { type: int, default: 1 }, motto: string }
    defaults: { pawn_class: Animal, player_controller_class: Keeper }
    overrides: [begin_play, pawn_died]

levels:
  park:
    mode: ZooMode
    actors:
      - { type: Catalogue }
  vet:
    mode: ZooMode
