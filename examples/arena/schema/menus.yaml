classes:
  Sidebar:
    extends: Menu
    doc: A menu that stands on a dark column.
    components:
      shade:
        type: ShapeComponent
        figure: { kind: polygon, points: [[0, 0], [540, 0], [460, 720], [0, 720]] }
        paint: { fill: "#0b0f1eec" }
        layer: 10
      edge:
        type: ShapeComponent
        figure: { kind: polygon, points: [[540, 0], [544, 0], [464, 720], [460, 720]] }
        paint: { fill: "#35e0ff" }
        layer: 10
      note:
        type: TextComponent
        text: |-
          WASD or left stick to run
          Mouse or right stick to aim
          Click or trigger to fire
          Space or A to jump  ·  M to mute
          F5 to save  ·  F9 to load  ·  Hold R to rewind
        offset: { position: [245, 632, 0] }
        style: { size: 16, color: "#aab6d8", align: center, baseline: middle }
        layer: 11
    defaults: &column { panel: false, anchor: top_left, margin: [60, 136], size: [380, 0] }

  Options:
    extends: Menu
    defaults:
      <<: *column
      title: OPTIONS
      items:
        - { kind: slider, text: Volume, setting: volume }
        - { kind: toggle, text: Mute, setting: muted }
        - { kind: toggle, text: Full screen, setting: full_screen }
        - { text: Back, does: back }

  Host:
    extends: Menu
    defaults:
      <<: *column
      title: HOST
      items:
        - { kind: slider, text: Players, setting: players, min: 2, max: 8 }
        - { kind: text_field, text: Port, setting: host_address, max_length: 64 }
        - { kind: text_field, text: Password, setting: password }
        - { text: Start, does: host, level: match }
        - &stop { kind: row, items: [{ text: Stop, does: leave }, { text: Back, does: back }] }

  Join:
    extends: Menu
    defaults:
      <<: *column
      title: JOIN
      items:
        - { kind: text_field, text: Address, setting: join_address, max_length: 64 }
        - { kind: text_field, text: Code, setting: password }
        - { text: Join, does: join }
        - *stop

  Pause:
    extends: Sidebar
    defaults:
      title: PAUSED
      items:
        - { text: Resume, does: back }
        - { text: Restart, level: match }
        - kind: row
          items:
            - { text: Save, does: save, file: "user://quick.save" }
            - &load { text: Load, does: load, file: "user://quick.save" }
        - { text: Options, opens: Options }
        - { text: Leave, does: leave, level: title }

  Lobby:
    extends: Sidebar
    abstract: true
    doc: A menu that moves on by itself when nobody works it.
    fields:
      idle_seconds: float
      focus_at: vec2
    components:
      high_score:
        type: TextComponent
        offset: { position: [250, 100, 0] }
        style: { size: 22, color: "#ffd23f", align: center, baseline: middle }
        layer: 11
    overrides: [begin_play, tick]
    methods:
      move_on: { abstract: true }

  Title:
    extends: Lobby
    defaults:
      title: ARENA
      items:
        - { kind: label, text: Five fighters. First to ten., text_size: 16 }
        - { text: Play, level: match }
        - { kind: row, items: [{ text: Host, opens: Host }, { text: Join, opens: Join }] }
        - { text: Watch the bots, tag: watch }
        - { kind: row, items: [*load, { text: Options, opens: Options }] }
        - { text: Quit, does: quit }
    overrides: [move_on]
    listens: [ButtonPressed]

  Podium:
    extends: Lobby
    doc: Shows how the last match went.
    fields:
      places: { type: list<ref<Fighter>>, doc: Best first. }
    components:
      table: { type: Scoreboard, row: [380, 40], offset: { position: [60, 180, 0] }, layer: 11 }
      heading:
        type: TextComponent
        text: RESULTS
        offset: { position: [250, 110, 0] }
        style: { size: 58, align: center, baseline: middle }
        layer: 11
    defaults:
      view: { offset: { position: [0, 339, 0] } }
      note: { offset: { position: [250, 412, 0] }, style: { size: 17, color: "#ffa630" } }
      high_score: { offset: { position: [250, 444, 0] } }
      items:
        - { text: Play again, level: match }
        - { kind: row, items: [*load, { text: Title, does: leave, level: title }] }
    overrides: [begin_play, move_on]
