# Each name here is also a built-in one that is not reserved.
enums:
  Phase: [dawn, dusk]

structs:
  Material:
    fields:
      hardness: { type: int, default: 3 }

classes:
  YieldingPawn:
    extends: Pawn
    fields:
      engine: { type: int, default: 11 }
      flags: { type: int, default: 12 }
      stage: { type: Phase, default: dusk }
      order: { type: string, default: first }
      handle: { type: int, default: 13 }
      announced: bool
      stuff: Material
    components:
      attached: { type: MeshComponent, material: { roughness: 0.5 } }

  YieldingRules:
    extends: GameMode
    fields:
      state: { type: int, default: 21 }
    defaults: { pawn_class: YieldingPawn }
