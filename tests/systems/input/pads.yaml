game:
  name: pads
  start_level: lobby
  touch:
    left_stick: { position: [200, 500], radius: 100 }
    right_stick: { position: [1000, 500], radius: 100 }
    a: { position: [1000, 200], radius: 50 }

actions:
  fire: { keys: [Space, Enter], mouse: [left], gamepad: [a, right_trigger], touch: [a] }
  thrust: { keys: [W], gamepad: [left_stick_up, left_trigger], touch: [left_stick_up], kind: analog }
  steer: { gamepad: [left_stick_right], touch: [left_stick_right], kind: analog }
  menu: { keys: [Menu], gamepad: [right_stick_left], touch: [start, right_stick_left] }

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
