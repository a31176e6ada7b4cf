classes:
  Pickup:
    extends: Actor
    abstract: true
    doc: A pad whose prize comes back a while after it is taken.
    fields:
      return_seconds: { type: float, default: 12 }
    components:
      pad: { type: ModelComponent, model: pad }
      prize: { type: ModelComponent }
      lamp: { type: LightComponent, offset: { position: [0, 1, 0] }, light: { intensity: 9, distance: 6 } }
      reach:
        type: ColliderComponent
        shape: { kind: sphere, radius: 0.9 }
        offset: { position: [0, 0.9, 0] }
        responses: { fighter: overlap }
    overrides: [overlap_begin]
    methods:
      stock: { params: { stocked: bool }, timer: true }
      give: { params: { fighter: Fighter }, returns: bool, abstract: true, doc: False if the fighter has no use for it. }

  HealthPack:
    extends: Pickup
    fields:
      amount: { type: float, default: 60 }
    defaults:
      prize: { model: health, clip: spin }
      lamp: { light: { color: "#5dff9a" } }
    overrides: [give]

  Overdrive:
    extends: Pickup
    doc: The reason to fight for the top of the keep.
    fields:
      seconds: { type: float, default: 9 }
    defaults:
      return_seconds: 20
      pad: { tint: "#ffa630" }
      prize: { model: blaster, tint: "#ffc860", offset: { position: [0, 1, 0], scale: [2.2, 2.2, 2.2] } }
      lamp: { offset: { position: [0, 2, 0] }, light: { color: "#ffa630", intensity: 16 } }
    overrides: [give, tick]
