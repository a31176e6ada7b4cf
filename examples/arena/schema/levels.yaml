levels:
  match:
    mode: MatchMode
    assets: [health, pad, crosshair]
    actors:
      - { type: Stage }
      - { type: Wall, transform: { position: [0, 2, 22.5] } }
      - { type: Wall, transform: { position: [22.5, 2, 0], rotation: { yaw: 90 } } }
      - { type: Wall, transform: { position: [0, 2, -22.5] } }
      - { type: Wall, transform: { position: [-22.5, 2, 0], rotation: { yaw: 90 } } }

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

      - { type: Overdrive, transform: { position: [0, 2, 0] } }
      - { type: HealthPack, transform: { position: [18, 0, -18] } }
      - { type: HealthPack, transform: { position: [18, 0, 18] } }
      - { type: HealthPack, transform: { position: [-18, 0, 18] } }
      - { type: HealthPack, transform: { position: [-18, 0, -18] } }

      - { type: Waypoint, tags: [spawn], transform: { position: [10, 0, -10] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [10, 0, 10] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [-10, 0, 10] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [-10, 0, -10] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [0, 0, -18] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [18, 0, 0] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [0, 0, 18] } }
      - { type: Waypoint, tags: [spawn], transform: { position: [-18, 0, 0] } }

      - { type: Hud }
      - { type: Timekeeper }

  title:
    mode: GameMode
    camera: { follow: viewpoint }
    actors:
      - { type: Stage }
      - { type: Wall, transform: { position: [0, 2, 22.5] } }
      - { type: Wall, transform: { position: [22.5, 2, 0], rotation: { yaw: 90 } } }
      - { type: Wall, transform: { position: [0, 2, -22.5] } }
      - { type: Wall, transform: { position: [-22.5, 2, 0], rotation: { yaw: 90 } } }
      - type: Viewpoint
        as: viewpoint
        transform: { position: [-3, 0, 12] }
        lens: { offset: { position: [-1.2, 1.1, 4.2], rotation: { pitch: 4 } } }
      - { type: Fighter, body: { tint: "#35e0ff" }, transform: { position: [-3.1, 0, 12.4], rotation: { yaw: 135 } } }
      - { type: Fighter, body: { tint: "#ff6b4a" }, transform: { position: [1.4, 2, 3.2], rotation: { yaw: 140 } } }
      - { type: Crate, transform: { position: [-0.2, 0.7, 10.6], rotation: { yaw: 20 } } }
      - { type: Title }
      - { type: Timekeeper }

  results:
    mode: GameMode
    camera: { follow: viewpoint }
    actors:
      - { type: Stage }
      - { type: Wall, transform: { position: [0, 2, 22.5] } }
      - { type: Wall, transform: { position: [22.5, 2, 0], rotation: { yaw: 90 } } }
      - { type: Wall, transform: { position: [0, 2, -22.5] } }
      - { type: Wall, transform: { position: [-22.5, 2, 0], rotation: { yaw: 90 } } }
      - type: Viewpoint
        as: viewpoint
        transform: { position: [0, 2, 0] }
        lens: { offset: { position: [-1.7, 1.9, 7], rotation: { pitch: -3 } } }
        sway: 0.05
      - { type: Crate, transform: { position: [0, 2.5, 1], scale: [1, 1, 1] } }
      - { type: Fighter, as: first, celebrating: true, transform: { position: [0, 3, 1], rotation: { yaw: 170 } } }
      - { type: Fighter, as: second, transform: { position: [-1.4, 2, 1.3], rotation: { yaw: 140 } } }
      - { type: Fighter, as: third, transform: { position: [1.4, 2, 1.3], rotation: { yaw: 190 } } }
      - { type: Podium, places: [first, second, third] }
      - { type: Timekeeper }
