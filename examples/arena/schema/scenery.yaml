classes:
  Stage:
    extends: Actor
    doc: The floor, the keep, the sky and their light.
    components:
      floor:
        type: MeshComponent
        geometry: { kind: plane, size: [44, 44] }
        offset: { rotation: { pitch: -90 } }
        material: { texture: floor, texture_repeat: [11, 11], roughness: 0.6 }
        cast_shadow: false
      ground:
        type: ColliderComponent
        shape: { kind: box, size: [46, 2, 46] }
        offset: { position: [0, -1, 0] }
        channel: scenery
        fixed: true
      keep: { type: ModelComponent, model: keep }
      keep_solid: { type: ColliderComponent, shape: { kind: model, model: keep }, channel: scenery, fixed: true }
      sky:
        type: MeshComponent
        geometry: { kind: sphere, radius: 300 }
        material: { kind: basic, texture: sky, side: back }
        cast_shadow: false
      dusk:
        type: LightComponent
        light: { kind: hemisphere, color: "#a9bcff", ground_color: "#4a4060", intensity: 2.1 }
      sun:
        type: LightComponent
        light: { kind: directional, color: "#ffd9ad", intensity: 4, cast_shadow: true, shadow_distance: 60 }
        offset: { rotation: { yaw: 50, pitch: -36 } }

  Block:
    extends: Actor
    doc: A solid cube, sized by its scale.
    components:
      look: { type: MeshComponent, material: { texture: wall, roughness: 0.7 } }
      solid: { type: ColliderComponent, channel: scenery, fixed: true }

  Wall:
    extends: Block
    defaults:
      transform: { scale: [45, 4, 1] }
      look: { material: { texture_repeat: [11, 1] } }
      solid: { shape: { kind: box, size: [1, 6, 1] } } # taller than it looks, so that nobody leaves

  Barrier:
    extends: Block
    defaults:
      transform: { scale: [4, 2.4, 0.8] }

  Crate:
    extends: Block
    defaults:
      transform: { scale: [1.4, 1.4, 1.4] }
      look: { material: { texture: crate } }

  Viewpoint:
    extends: Actor
    doc: A camera that sways about its place.
    fields:
      sway: { type: float, default: 0.12, doc: Radians to each side. }
    components:
      lens: { type: CameraComponent, fov: 45 }
    overrides: [tick]
