# A game that knows nothing of the network, and writes into its state all that it can read of the machine.
game: { name: party, instance: Album, start_level: hall }
tags: [cheer]
actions:
  push: { keys: [W], gamepad: [left_stick_up], kind: analog, seats: { 1: { keys: [Up] } } }
  fire: { keys: [F], mouse: [left], gamepad: [a] }
  mute: { keys: [M] }
  grab: { keys: [G] }
  travel: { keys: [T] }
cues:
  pop: { frequency: 440, duration: 0.5, bus: effects }
enums:
  Style: [followed, chased, staged]

classes:
  Album:
    extends: GameInstance
    fields:
      name: { type: string, local: true }
      cheers: { type: list<int>, doc: The seat of each. }
      news: string
    listens: [ButtonPressed, TextChanged, SliderChanged, NetChanged]
  Dancer:
    extends: Pawn
    components:
      eye: { type: CameraComponent, offset: { position: [0, 1, 5] } }
    overrides: [begin_play]
  Guest:
    extends: PlayerController
    fields: { shots: int, ceasefires: int, push: float, typed: string, pointer: vec2, turned: vec2, ray: vec3, seen: string }
    overrides: [tick]
  Party:
    extends: GameMode
    fields: { left: list<int>, nosy: bool, bossy: bool, seen: string }
    defaults: { pawn_class: Dancer, player_controller_class: Guest, pause_menu: Pause }
    overrides: [begin_play, tick, player_left, spawn_point]
  Solo:
    extends: GameMode
    doc: Made for one player, with each way of giving that one a view.
    fields: { style: Style }
    defaults: { pawn_class: Pawn, player_controller_class: Soloist }
    overrides: [begin_play, tick]
  Soloist: { extends: PlayerController, overrides: [tick] }
  Veteran:
    extends: GameMode
    doc: It had a method of this name before the engine did.
    methods:
      player_joined: { params: { name: string }, returns: int }
  Pause:
    extends: Menu
    defaults:
      items:
        - { text: Options, opens: Options }
        - { text: Cheer, tag: cheer }
        - { text: Quit, does: quit }
        - { text: Leave, does: leave, level: lobby }
  Options:
    extends: Menu
    defaults:
      items:
        - { kind: toggle, text: Full screen, setting: full_screen }
        - { kind: slider, text: Effects, bus: effects }
        - { kind: text_field, text: Name, field: name }
        - { kind: binding, text: Fire, action: fire }
        - { text: Cheer, tag: cheer }
  Toolbar:
    extends: Menu
    defaults: { modal: false, anchor: top_left, items: [{ text: Cheer, tag: cheer }, { kind: text_field, text: Toast }] }
  Door:
    extends: Menu
    defaults:
      items:
        - { kind: text_field, text: Password, setting: password }
        - { kind: text_field, text: Address, setting: join_address }
        - { kind: slider, text: Players, setting: players, min: 2, max: 8 }
        - { text: Host, does: host, level: hall }
        - { text: Join, does: join }

levels:
  hall: { mode: Party, actors: [{ type: Toolbar }] }
  lobby: { mode: GameMode, actors: [{ type: Door }] }
  annex: { mode: { type: Veteran, pawn_class: Pawn }, camera: { follows_players: true } }
  cell: { mode: Solo }
