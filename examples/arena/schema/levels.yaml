levels:
  match:
    mode: MatchMode
    assets: [health, pad, crosshair]
    actors:
      - { type: Stage }
      - &wall_1 { type: Wall, transform: { position: [0, 2, 22.5] } }
      - &wall_2 { type: Wall, transform: { position: [22.5, 2, 0], rotation: { yaw: 90 } } }
      - &wall_3 { type: Wall, transform: { position: [0, 2, -22.5] } }
      - &wall_4 { type: Wall, transform: { position: [-22.5, 2, 0], rotation: { yaw: 90 } } }

      # Cover
      - { type: Barrier, transform: { position: [5.5, 1.2, 14.5] } }
      - { type: Barrier, transform: { position: [14.5, 1.2, -5.5], rotation: { yaw: 90 } } }
      - { type: Barrier, transform: { position: [-5.5, 1.2, -14.5] } }
      - { type: Barrier, transform: { position: [-14.5, 1.2, 5.5], rotation: { yaw: 90 } } }
      - { type: Crate, transform: { position: [-5, 0.7, 14] } }
      - { type: Crate, transform: { position: [-6.5, 0.7, 14.3], rotation: { yaw: 12 } } }
      - { type: Crate, transform: { position: [-6.3, 2.1, 14.2], rotation: { yaw: -15 } } }
      - { type: Crate, transform: { position: [14, 0.7, 5] } }
      - { type: Crate, transform: { position: [14.3, 0.7, 6.5], rotation: { yaw: 12 } } }
      - { type: Crate, transform: { position: [14.2, 2.1, 6.3], rotation: { yaw: -15 } } }
      - { type: Crate, transform: { position: [5, 0.7, -14] } }
      - { type: Crate, transform: { position: [6.5, 0.7, -14.3], rotation: { yaw: 12 } } }
      - { type: Crate, transform: { position: [6.3, 2.1, -14.2], rotation: { yaw: -15 } } }
      - { type: Crate, transform: { position: [-14, 0.7, -5] } }
      - { type: Crate, transform: { position: [-14.3, 0.7, -6.5], rotation: { yaw: 12 } } }
      - { type: Crate, transform: { position: [-14.2, 2.1, -6.3], rotation: { yaw: -15 } } }

      # The bots' map: the top of the keep, the feet of its ramps, the yards between them, the gates and the corners
      - { type: Overdrive, as: top, transform: { position: [0, 2, 0] }, links: [n, e, s, w] }
      - { type: Waypoint, as: n, transform: { position: [0, 0, -11] }, links: [top, ne, nw, gate_n] }
      - { type: Waypoint, as: e, transform: { position: [11, 0, 0] }, links: [top, ne, se, gate_e] }
      - { type: Waypoint, as: s, transform: { position: [0, 0, 11] }, links: [top, se, sw, gate_s] }
      - { type: Waypoint, as: w, transform: { position: [-11, 0, 0] }, links: [top, sw, nw, gate_w] }
      - { type: Waypoint, as: ne, tags: [spawn], transform: { position: [10, 0, -10] }, links: [n, e, corner_ne] }
      - { type: Waypoint, as: se, tags: [spawn], transform: { position: [10, 0, 10] }, links: [s, e, corner_se] }
      - { type: Waypoint, as: sw, tags: [spawn], transform: { position: [-10, 0, 10] }, links: [s, w, corner_sw] }
      - { type: Waypoint, as: nw, tags: [spawn], transform: { position: [-10, 0, -10] }, links: [n, w, corner_nw] }
      - type: Waypoint
        as: gate_n
        tags: [spawn]
        transform: { position: [0, 0, -18] }
        links: [n, corner_ne, corner_nw]
      - type: Waypoint
        as: gate_e
        tags: [spawn]
        transform: { position: [18, 0, 0] }
        links: [e, corner_ne, corner_se]
      - type: Waypoint
        as: gate_s
        tags: [spawn]
        transform: { position: [0, 0, 18] }
        links: [s, corner_se, corner_sw]
      - type: Waypoint
        as: gate_w
        tags: [spawn]
        transform: { position: [-18, 0, 0] }
        links: [w, corner_sw, corner_nw]
      - { type: HealthPack, as: corner_ne, transform: { position: [18, 0, -18] }, links: [ne, gate_n, gate_e] }
      - { type: HealthPack, as: corner_se, transform: { position: [18, 0, 18] }, links: [se, gate_s, gate_e] }
      - { type: HealthPack, as: corner_sw, transform: { position: [-18, 0, 18] }, links: [sw, gate_s, gate_w] }
      - { type: HealthPack, as: corner_nw, transform: { position: [-18, 0, -18] }, links: [nw, gate_n, gate_w] }

      - { type: Hud }
      - { type: Timekeeper }
      - { type: Panel, tags: [pause_menu], heading: { text: PAUSED } }
      - { type: Button, tags: [pause_menu], command: resume, label: { text: Resume }, transform: { position: [250, 300, 0] } }
      - { type: Button, tags: [pause_menu], command: play, label: { text: Restart }, transform: { position: [250, 370, 0] } }
      - { type: Button, tags: [pause_menu], command: title, label: { text: Leave }, transform: { position: [250, 440, 0] } }
      - &controls
        type: Label
        tags: [pause_menu]
        transform: { position: [240, 610, 0] }
        line:
          text: |-
            WASD or left stick to run
            Mouse or right stick to aim
            Click or trigger to fire
            Space or A to jump  ·  M to mute
            F5 to save  ·  F9 to load  ·  Hold R to rewind

  title:
    mode: TitleMode
    actors:
      - { type: Stage }
      - *wall_1
      - *wall_2
      - *wall_3
      - *wall_4
      - type: Viewpoint
        transform: { position: [-3, 0, 12] }
        lens: { offset: { position: [-1.2, 1.1, 4.2], rotation: { pitch: 4 } } }
      - { type: Fighter, body: { tint: "#35e0ff" }, transform: { position: [-3.1, 0, 12.4], rotation: { yaw: 135 } } }
      - { type: Fighter, body: { tint: "#ff6b4a" }, transform: { position: [1.4, 2, 3.2], rotation: { yaw: 140 } } }
      - { type: Crate, transform: { position: [-0.2, 0.7, 10.6], rotation: { yaw: 20 } } }
      - { type: Panel, heading: { text: ARENA, style: { size: 104 } } }
      - { type: Label, line: { text: Five fighters. First to ten. }, transform: { position: [250, 222, 0] } }
      - { type: Button, command: play, label: { text: Play }, transform: { position: [250, 310, 0] } }
      - { type: Button, command: watch, label: { text: Watch the bots }, transform: { position: [250, 380, 0] } }
      - { type: Button, command: quit, label: { text: Quit }, transform: { position: [250, 450, 0] } }
      - { <<: *controls, tags: [] }
      - { type: HighScore, transform: { position: [250, 512, 0] } }
      - { type: Timekeeper }

  results:
    mode: ResultsMode
    actors:
      - { type: Stage }
      - *wall_1
      - *wall_2
      - *wall_3
      - *wall_4
      - type: Viewpoint
        transform: { position: [0, 2, 0] }
        lens: { offset: { position: [-1.7, 1.9, 7], rotation: { pitch: -3 } } }
        sway: 0.05
      - { type: Crate, transform: { position: [0, 2.5, 1], scale: [1, 1, 1] } }
      - { type: Fighter, as: first, celebrating: true, transform: { position: [0, 3, 1], rotation: { yaw: 170 } } }
      - { type: Fighter, as: second, transform: { position: [-1.4, 2, 1.3], rotation: { yaw: 140 } } }
      - { type: Fighter, as: third, transform: { position: [1.4, 2, 1.3], rotation: { yaw: 190 } } }
      - { type: Podium, places: [first, second, third] }
      - { type: HighScore, transform: { position: [250, 444, 0] } }
      - { type: Timekeeper }
      - { type: Button, command: play, label: { text: Play again }, transform: { position: [250, 500, 0] } }
      - { type: Button, command: title, label: { text: Title }, transform: { position: [250, 570, 0] } }
