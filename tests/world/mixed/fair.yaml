# A game whose every callback does random deeds, with every feature. All that it remembers is declared here.
game: { name: fair, instance: Fair, start_level: field }

tags: [red, blue]
channels: [wall, ghost]

assets:
  robot: { model: robot.glb }
  stage: { model: stage.glb }

cues:
  blip: { duration: 0.1 }
  drone: { wave: square, duration: 2 }

actions:
  push: { keys: [W] }
  rewind: { keys: [R], kind: analog }
  save: { keys: [F5] }
  load: { keys: [F9] }

events:
  Shout: { fields: { token: int } }

classes:
  Fair:
    extends: GameInstance
    fields:
      journal: { type: uint64, doc: "A hash of every callback so far, and of all that the deeds have seen." }
      depth: { type: int, doc: How many deeds are in progress. }
      levels: { type: int, doc: How many have opened. }
      still: { type: bool, doc: No deeds are done. }
      leaving: { type: bool, doc: "A rewind or a load is on its way, which a later travel would follow." }
      souvenir: { type: model, doc: Keeps a model that is loaded from being freed with its level. }
      timers: { type: timer, count: 8 }
      voices: { type: Voice, count: 8 }
      keepsakes: { type: ref<Actor>, count: 8, doc: "Living or not, of this level or an earlier one." }
    overrides: [initialize, world_opened, world_closing]
    listens: [Shout, ActorSpawned, ActorDestroyed, OverlapEnd, ClipFinished, CueStopped, PossessionChanged]

  FairMode:
    extends: GameMode
    options: { motto: string }
    defaults: { pawn_class: Walker }
    overrides: [begin_play, tick]

  Steward:
    extends: Actor
    doc: Reads the input, paused or not.
    defaults: { tick_when_paused: true }
    overrides: [tick]

  Thing:
    extends: Pawn
    fields:
      drift: vec3
      notes: list<string>
    components:
      hull: { type: ColliderComponent, responses: { default: overlap, wall: block } }
      look: { type: ModelComponent, model: robot }
    overrides: [begin_play, tick, end_play, hit, overlap_begin, overlap_end]
    methods:
      ring: { params: { words: string, witness: Actor }, timer: true }
    listens: [Shout]

  Rock:
    extends: Thing
    defaults:
      hull: { fixed: true, channel: wall }

  Stage:
    extends: Rock
    defaults:
      hull: { shape: { kind: model, model: stage } }

  Walker:
    extends: Thing
    defaults:
      hull: { shape: { kind: capsule, radius: 0.4 } }
    components:
      legs: { type: CharacterComponent }
      agent: { type: NavAgentComponent }

  Statue:
    extends: Actor
    fixed: true
    fields: { inscriptions: list<string>, sitter: ref<Thing> }
    components:
      plinth: { type: ColliderComponent, channel: wall }

  Booth:
    extends: Menu
    defaults:
      modal: false
      panel: false
      anchor: top_left
      size: [400, 150]
      items:
        - { kind: slider, text: Luck }
        - { kind: row, items: [{ kind: toggle }, { text: Leave, does: back }] }
        - { kind: choice, options: [heads, tails] }

  Sensor:
    extends: ColliderComponent
    defaults: { shape: { kind: sphere, radius: 1 }, channel: ghost, responses: { default: overlap, ghost: overlap } }
    overrides: [begin_play, tick, late_tick, end_play]
    listens: [Shout]

levels:
  field:
    mode: FairMode
    actors:
      - { type: Steward }
      - { type: Rock, transform: { position: [0, -2, 0] }, hull: { shape: { kind: box, size: [12, 1, 12] } } }
      - { type: Stage, transform: { position: [0, -3, 0] } }
      - { type: Thing }
      - { type: Thing, transform: { position: [0.5, 0, 0] } }
  hall:
    mode: FairMode
    assets: [stage]
    actors:
      - { type: Steward }
      - { type: Stage, transform: { position: [0, -3, 0] } }
      - { type: Walker }
  void:
    mode: FairMode
    actors: [{ type: Steward }]
