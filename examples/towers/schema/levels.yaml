levels:
  meadow:
    mode:
      type: Siege
      next: mere
      waves:
        - { kinds: [Enemy], size: 6 }
        - { kinds: [Enemy, Runner], size: 10 }
        - { kinds: [Runner], size: 14, gap: 0.4 }
        - { kinds: [Brute, Enemy, Enemy, Enemy], size: 12 }
        - { kinds: [Brute, Runner, Enemy], size: 18, gap: 0.7 }
    camera: { position: [0, 25, 17], look_at: [0, 0, 0.8], fov: 41 }
    actors: [{ type: Dusk }, { type: Hud }]
    grid: &meadow
      cell: 2
      origin: [-14, 0, -8]
      legend: &legend
        ".": Plot
        "#": Obstacle
        T: Tree
        "~": Water
        F: [Water, Ferry]
        G: Gate
        H: Hearth
      rows: |
        TT~~~~~F~~~~~TT
        T.............T
        ....#..........
        ....#.....T....
        G.............H
        .......T..#....
        ..........#....
        T.............T
        TT...........TT

  mere:
    mode:
      type: Siege
      gold: 140
      waves:
        - { kinds: [Enemy], size: 8 }
        - { kinds: [Runner], size: 12, gap: 0.6 }
        - { kinds: [Enemy, Enemy, Brute], size: 12 }
        - { kinds: [Enemy], size: 24, gap: 0.3 }
        - { kinds: [Brute, Runner, Runner], size: 21, gap: 0.6 }
        - { kinds: [Runner], size: 30, gap: 0.25 }
        - { kinds: [Brute], size: 12, gap: 1.2 }
        - { kinds: [Brute, Enemy, Runner], size: 36, gap: 0.5 }
    camera: { position: [0, 25, 17], look_at: [0, 0, 0.8], fov: 41 }
    actors: [{ type: Dusk, sun: { light: { color: "#d5dcff" } } }, { type: Hud }]
    grid:
      cell: 2
      origin: [-14, 0, -8]
      legend: { <<: *legend, F: [Water, { type: Ferry, reach: 7 }] }
      rows: |
        TT.....T.....TT
        G...#.........T
        ..........#....
        ...............
        T..~~~~F~~~~..H
        ...............
        ......#........
        G..........#..T
        TT..T........TT

  title:
    mode: GameMode
    camera: { position: [20, 7, 12], look_at: [5, 0, 2], fov: 45 }
    actors:
      - { type: Dusk }
      - { type: Title }
      - { type: Archer, transform: { position: [10, 0, 4] } }
      - { type: Mortar, transform: { position: [10, 0, -4] } }
      - { type: Frost, transform: { position: [8, 0, 0] } }
    grid: *meadow
