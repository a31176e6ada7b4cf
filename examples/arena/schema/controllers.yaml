classes:
  Human:
    extends: PlayerController
    doc: A person in a match.
    fields:
      mouse_turn: { type: float, default: 0.0025, doc: Radians for each unit of mouse motion. }
      stick_turn: { type: float, default: 3.2, doc: Radians a second at full tilt. }
    overrides: [begin_play, restored, tick, end_play]

  Spectator:
    extends: PlayerController
    doc: A person watching the bots.
    overrides: [tick]

  Bot:
    extends: AIController
    doc: Runs towards what it wants, and shoots at whoever it can see.
    fields:
      skill: { type: float, doc: From 0 to 1. }
      destination: vec3
      corner: { type: vec3, doc: The next one of its path. }
      patience: { type: float, doc: Seconds left before it chooses another destination. }
      enemy: ref<Fighter>
      aim_error: vec3
      weave: { type: float, doc: How hard it sidesteps to the right. }
    overrides: [begin_play, tick]
    methods:
      think: { timer: true, doc: "Picks an enemy, a way to dodge and a way to go." }
