game: { name: input_echo, title: Input echo, size: [200, 100], background: "#102030", start_level: room }

actions:
  jump: { keys: [Space] }
  capture: { keys: [C] }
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
    overrides: [begin_play]
  Wall:
    extends: Actor
    components:
      body: { type: MeshComponent, geometry: { kind: plane, size: [99, 99] }, material: { kind: basic, color: "#f00" } }

levels:
  room: { mode: EchoMode, actors: [{ type: Wall }] }
