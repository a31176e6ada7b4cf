classes:
  Title:
    extends: Menu
    defaults:
      title: Towers
      anchor: left
      margin: [60, 24]
      items:
        - { kind: label, tag: record, text: Keep the hearth alight., text_size: 17 }
        - { text: Continue, does: load }
        - { text: The Meadow, level: meadow }
        - { text: The Mere, level: mere }
        - { kind: text_field, text: Name, field: name, max_length: 12 }
        - { kind: choice, text: Players, field: company }
        - { kind: choice, text: Difficulty, field: difficulty }
        - { text: Options, opens: Options }
        - { text: Quit, does: quit }
    overrides: [begin_play]

  Options:
    extends: Menu
    defaults:
      title: Options
      margin: [12, 12]
      items:
        - { kind: slider, text: Volume, setting: volume }
        - { kind: toggle, text: Full screen, setting: full_screen }
        - kind: row
          items:
            - kind: column
              items:
                - { kind: label, text: Player 1 }
                - { kind: binding, text: Up, action: up, seat: 0, size: [460, 0] }
                - { kind: binding, text: Down, action: down, seat: 0, size: [460, 0] }
                - { kind: binding, text: Left, action: left, seat: 0, size: [460, 0] }
                - { kind: binding, text: Right, action: right, seat: 0, size: [460, 0] }
                - { kind: binding, text: Build, action: build, seat: 0, size: [460, 0] }
                - { kind: binding, text: Swap, action: swap, seat: 0, size: [460, 0] }
                - { kind: binding, text: Sell, action: sell, seat: 0, size: [460, 0] }
            - kind: column
              items:
                - { kind: label, text: Player 2 }
                - { kind: binding, text: Up, action: up, seat: 1, size: [460, 0] }
                - { kind: binding, text: Down, action: down, seat: 1, size: [460, 0] }
                - { kind: binding, text: Left, action: left, seat: 1, size: [460, 0] }
                - { kind: binding, text: Right, action: right, seat: 1, size: [460, 0] }
                - { kind: binding, text: Build, action: build, seat: 1, size: [460, 0] }
                - { kind: binding, text: Swap, action: swap, seat: 1, size: [460, 0] }
                - { kind: binding, text: Sell, action: sell, seat: 1, size: [460, 0] }
        - kind: row
          items: [{ text: Reset controls, does: reset_bindings }, { text: Back, does: back }]

  Pause:
    extends: Menu
    defaults:
      title: Paused
      items:
        - { text: Resume, does: back }
        - { text: Options, opens: Options }
        - { text: Save and leave, does: save, level: title }
        - { text: Give up, level: title }

  Result:
    extends: Menu
    defaults:
      items:
        - { kind: label, tag: record }
        - { tag: onward, text: Play again }
        - { text: Title, level: title }

  Hud:
    extends: Actor
    components:
      status:
        type: TextComponent
        offset: { position: [640, 14, 0] }
        style: { size: 28, align: center, color: "#ffe2a8", outline_width: 2 }
      notice:
        type: TextComponent
        offset: { position: [640, 52, 0] }
        style: { size: 20, align: center, outline_width: 2 }
      first:
        type: TextComponent
        offset: { position: [24, 708, 0] }
        style: { size: 19, baseline: bottom, color: "#7fe3ff", outline_width: 2 }
      second:
        type: TextComponent
        offset: { position: [1256, 708, 0] }
        style: { size: 19, baseline: bottom, align: right, color: "#ff9ad5", outline_width: 2 }
    overrides: [late_tick]
