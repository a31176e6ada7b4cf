structs:
  Entrant:
    fields: { name: string, color: color, skill: { type: float, default: 0.5 } }

classes:
  Contender:
    extends: PlayerState
    doc: Its score is its frags.
    fields: { color: color, human: bool, entered: { type: bool, doc: False for a spectator. } }

  Waypoint:
    extends: Actor
    doc: A place where fighters appear.

  MatchMode:
    extends: GameMode
    doc: Everyone against everyone, to a score limit.
    options:
      demo: { type: bool, doc: A bot takes the person's place. }
      score_limit: { type: int, default: 10 }
    fields:
      roster:
        type: list<Entrant>
        doc: A person takes the place of their seat. Bots fill the rest of the first five.
        default:
          - { name: Azure, color: "#35e0ff" }
          - { name: Ember, color: "#ff6b4a", skill: 0.45 }
          - { name: Sol, color: "#ffd23f", skill: 0.3 }
          - { name: Moss, color: "#7dea6a", skill: 0.15 }
          - { name: Iris, color: "#c98bff", skill: 0.05 }
          - { name: Rose, color: "#ff8fc7" }
          - { name: Pearl, color: "#eef2fa" }
          - { name: Cobalt, color: "#5577ff" }
    defaults:
      pawn_class: Fighter
      player_controller_class: Human
      player_state_class: Contender
      pause_menu: Pause
      pause_action: pause
    overrides: [begin_play, player_joined, player_left, spawn_point, pawn_died]
    methods:
      count_down: { params: { left: int }, timer: true }
      finish: { timer: true }
    listens: [Fragged]
