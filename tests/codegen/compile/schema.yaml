game: { name: checks, start_level: sea }
tags: [enemy]

structs:
  Cargo: { fields: { title: string } }
  Route: { fields: { stops: list<vec3> } }

events:
  Sunk: { fields: { ship: Ship, bounty: { type: int, default: 1 }, at: vec3 } }
  Docked: {}

classes:
  Rock: { extends: Actor }
  Ship:
    extends: Pawn
    fields: { cargo: Cargo, route: Route, crates: list<Cargo>, names: list<string>, escorts: list<ref<Ship>> }
    components: { health: { type: Health } }
    overrides: [tick]
    methods:
      ram: { params: { target: Ship }, timer: true }
      sail: { params: { to: vec3 }, returns: bool }
  Frigate:
    extends: Ship
    methods: { broadside: {} }
  Health: { extends: Component }
  Plate: { extends: Component, fields: { dents: int16, rust: uint8 } }
  Armour: { extends: Plate, fields: { layers: uint8 } }
  Captain: { extends: PlayerController }
  Pirate: { extends: AIController }
  Battle:
    extends: GameMode
    options: { round: { type: int, default: 1 }, title: string }

levels:
  sea: { mode: Battle }
