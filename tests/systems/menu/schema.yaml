game:
  name: desk
  instance: Profile
  start_level: title
  background: "#2c4a6e"
  menu_theme: { move_cue: tick, press_cue: tick }

tags: [resume, options, name, level, music, screen, jump, back, lives, slot, hints, tower]
actions:
  fire: { mouse: [left], keys: [Enter], gamepad: [a] }
  jump: { keys: [Space], gamepad: [y] }
  leave: { keys: [Escape] }
  rest: { keys: [P] }
cues:
  tick: { duration: 0.05, bus: music }
enums:
  Difficulty: [easy, normal, very_hard]

classes:
  Profile:
    extends: GameInstance
    fields:
      name: { type: string, default: Ada, local: true }
      difficulty: Difficulty
      lives: { type: uint8, default: 3 }
      heard: { type: string, transient: true, doc: The last event. }
      events: int
      presses: { type: int, doc: Of any action. }
    listens: [ButtonPressed, ToggleChanged, SliderChanged, ChoiceChanged, TextChanged, TextSubmitted, BindingChanged]

  Title:
    extends: Menu
    defaults:
      title: The Keep
      items:
        - { text: Continue, tag: resume, does: load }
        - { text: New game, level: yard }
        - { text: Options, tag: options, opens: Options }
        - { text: Quit, does: quit }

  Options:
    extends: Menu
    defaults:
      title: Options
      items:
        - { kind: text_field, text: Name, tag: name, field: name, max_length: 6 }
        - { kind: choice, text: Difficulty, tag: level, field: difficulty }
        - { kind: slider, text: Music, tag: music, bus: music }
        - { kind: slider, text: Lives, tag: lives, field: lives, min: 1, max: 9 }
        - { kind: toggle, text: Hints, tag: hints, on: true }
        - { kind: toggle, text: Full screen, tag: screen, setting: full_screen }
        - { kind: binding, text: Jump, tag: jump, action: jump }
        - kind: row
          items: [{ text: Reset controls, does: reset_bindings }, { text: Back, tag: back, does: back }]

  Pause:
    extends: Menu
    defaults:
      items:
        - { text: Resume, does: back }
        - { text: Options, opens: Options }
        - { text: Save and leave, does: save, level: title }

  Slots:
    extends: Menu
    defaults:
      title: Load
      items: [{ kind: column, tag: slot, size: [0, 300] }, { text: Back, tag: back, does: back }]
    overrides: [begin_play]

  Toolbar:
    extends: Menu
    defaults:
      modal: false
      anchor: bottom
      items:
        - kind: row
          items: [{ text: Archer, tag: tower, number: 1 }, { text: Catapult, tag: tower, number: 2 }]

  Hero:
    extends: PlayerController
    defaults: { tick_when_paused: true }
    overrides: [tick]

  Siege:
    extends: GameMode
    defaults: { pause_menu: Pause, player_controller_class: Hero }
    overrides: [begin_play]

levels:
  title: { mode: GameMode, actors: [{ type: Title }] }
  yard: { mode: Siege, actors: [{ type: Toolbar }] }
