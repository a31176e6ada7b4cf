game: { name: pads, start_level: lobby }

actions:
  fire: { keys: [Space, Enter], mouse: [left], gamepad: [a, right_trigger] }
  thrust: { keys: [W], gamepad: [left_stick_up, left_trigger], kind: analog }
  steer: { gamepad: [left_stick_right], kind: analog }
  menu: { keys: [Menu], gamepad: [right_stick_left] }

classes:
  Reader:
    extends: PlayerController
    fields: { consumes: action }
    defaults: { tick_when_paused: true }
    overrides: [tick]
  Bot: { extends: AIController }
  Lobby:
    extends: GameMode
    defaults: { player_controller_class: Reader }
    overrides: [begin_play]

levels:
  lobby: { mode: Lobby }
