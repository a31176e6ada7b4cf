game:
  name: desk
  start_level: room
  size: [800, 600]
  window: { fill: true, size: [400, 300], cursor: crosshair }

actions:
  left: { keys: [A], gamepad: [left_stick_left], kind: analog, seats: { 1: { keys: [Left] } } }
  right: { keys: [D], gamepad: [left_stick_right], kind: analog, seats: { 1: { keys: [Right] } } }
  down: { keys: [S], kind: analog }
  up: { keys: [W], kind: analog }
  move: { vector: { left: left, right: right, down: down, up: up } }
  fire: { keys: [Space], mouse: [left], gamepad: [a] }
  erase: { keys: [Delete] }

cues:
  tune: { bus: music }

classes:
  Clerk:
    extends: PlayerController
    doc: Copies all that comes from outside into the state, so that a replay is held to it.
    fields:
      typed: string
      move: vec2
      fire: float
      presses: int
      releases: int
      pressed: string
      hint: string
      saves: string
      screen: vec2
      full_screen: bool
    overrides: [tick]
  Office:
    extends: GameMode
    fields: { losses: int, gains: int, requests: int, refuses: bool }
    defaults: { player_controller_class: Clerk }
    overrides: [begin_play]
    listens: [FocusLost, FocusGained, QuitRequested]
  Badge:
    extends: Actor
    components:
      face: { type: ShapeComponent, screen_anchor: [1, 0.5] }

levels:
  room: { mode: Office }
