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
        - { kind: row, items: [{ text: Host, opens: Host }, { text: Join, opens: Join }] }
        - { kind: text_field, text: Name, field: name, max_length: 12 }
        - { kind: choice, text: Players, field: company }
        - { kind: choice, text: Difficulty, field: difficulty }
        - { text: Options, opens: Options }
        - { text: Quit, does: quit }
    overrides: [begin_play]

  Host:
    extends: Menu
    defaults:
      title: Host
      items:
        - { kind: slider, text: Players, setting: players, min: 2, max: 8, size: [560, 0] }
        - { kind: text_field, text: Port, setting: host_address, max_length: 64 }
        - { kind: text_field, text: Password, setting: password }
        - kind: row
          items: [{ text: The Meadow, does: host, level: meadow }, { text: The Mere, does: host, level: mere }]
        - &stop { kind: row, items: [{ text: Stop, does: leave }, { text: Back, does: back }] }

  Join:
    extends: Menu
    defaults:
      title: Join
      items:
        - { kind: text_field, text: Address, setting: join_address, max_length: 64, size: [560, 0] }
        - { kind: text_field, text: Code, setting: password }
        - { text: Join, does: join }
        - *stop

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
        - { text: Give up, does: leave, level: title }

  Result:
    extends: Menu
    defaults:
      items:
        - { kind: label, tag: record }
        - { tag: onward, text: Play again }
        - { text: Title, does: leave, level: title }

  Hints:
    extends: CanvasComponent
    doc: Painted and not kept in fields, since each machine has its own player and its own names for keys.
    overrides: [draw]

  Hud:
    extends: Actor
    components:
      status:
        type: TextComponent
        offset: { position: [640, 14, 0] }
        style: { size: 28, align: center, color: "#ffe2a8", outline_width: 2 }
      hints: { type: Hints }
    overrides: [late_tick]
