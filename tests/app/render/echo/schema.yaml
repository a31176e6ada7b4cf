game: { name: input_echo, title: Input echo, size: [200, 100], background: "#102030", start_level: room }

actions:
  jump: { keys: [Space] }
  capture: { keys: [C] }
  fill: { keys: [F7] }
  full: { keys: [F8] }
  quit: { keys: [Escape] }

classes:
  Echo:
    extends: PlayerController
    doc: Prints a line for each piece of input.
    fields: { pointer: vec2 }
    overrides: [tick]
  EchoMode:
    extends: GameMode
    defaults: { player_controller_class: Echo }
    fields: { has_refused: bool }
    overrides: [begin_play]
    listens: [QuitRequested]
  Wall:
    extends: Actor
    components:
      body: { type: MeshComponent, geometry: { kind: plane, size: [99, 99] }, material: { kind: basic, color: "#f00" } }

levels:
  room: { mode: EchoMode, actors: [{ type: Wall }] }
