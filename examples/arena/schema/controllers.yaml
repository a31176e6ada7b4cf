classes:
  Visitor:
    extends: PlayerController
    doc: A person at a menu. It works whichever buttons are showing.
    fields:
      selected: int
      pointer: { type: vec2, doc: "Where it last was, since only a pointer that moves selects." }
      idle_seconds: double
    defaults: { tick_when_paused: true }
    overrides: [tick]
    methods:
      choose: { params: { command: Command } }

  Human:
    extends: Visitor
    doc: A person in a match.
    fields:
      mouse_turn: { type: float, default: 0.0025, doc: Radians for each unit of mouse motion. }
      stick_turn: { type: float, default: 3.2, doc: Radians a second at full tilt. }
    overrides: [begin_play, restored, tick, choose, end_play]
    methods:
      pause: { params: { paused: bool } }

  Spectator:
    extends: Visitor
    doc: A person watching the bots.
    overrides: [tick]

  Bot:
    extends: AIController
    doc: Runs from waypoint to waypoint towards what it wants, and shoots at whoever it can see.
    fields:
      skill: { type: float, doc: From 0 to 1. }
      waypoint: ref<Waypoint>
      last_waypoint: ref<Waypoint>
      patience: { type: float, doc: Seconds left to reach the waypoint before it tries another way. }
      enemy: ref<Fighter>
      aim_error: vec3
      weave: { type: float, doc: How hard it sidesteps to the right. }
    overrides: [begin_play, tick]
    methods:
      think: { timer: true, doc: Picks an enemy and a way to dodge. }
      travel: { params: { fighter: Fighter, dt: float } }

  Waypoint:
    extends: Actor
    doc: A place on the bots' map.
    fields:
      links: { type: list<ref<Waypoint>>, doc: Those that a straight run reaches. }
