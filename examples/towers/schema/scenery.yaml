classes:
  Plot:
    extends: Actor
    doc: Somewhere to build.
    fields: { tower: ref<Tower> }
    components:
      turf:
        type: MeshComponent
        offset: { position: [0, -0.2, 0] }
        geometry: { kind: box, size: [1.92, 0.4, 1.92] }
        material: { color: "#5c9a58" }

  Ferry:
    extends: Plot
    doc: A plot that sails to and fro with its tower.
    fields: { reach: { type: float, default: 10, doc: How far it goes from the middle of the field. } }
    components:
      deck: { type: ColliderComponent, fits_mesh: true, channel: solid, shapes_paths: false }
      wake: { type: EmitterComponent, rate: 40, life: 1.5, speed: 0.3, shape: { kind: disc, radius: 1 }, color: "#bfe6ff" }
    defaults:
      turf: { offset: { position: [0, -0.1, 0] }, geometry: { kind: box, size: [2.6, 0.3, 1.7] }, material: { color: "#c98d4f" } }
    overrides: [tick]

  Obstacle:
    extends: Actor
    fixed: true
    components:
      solid: { type: ColliderComponent, shape: { kind: box, size: [2, 3, 2] }, channel: solid }
      body: { type: MeshComponent, geometry: { kind: box, size: [1.96, 1.6, 1.96] }, material: { color: "#858aa3" } }
  Water:
    extends: Obstacle
    defaults:
      body:
        offset: { position: [0, -0.25, 0] }
        geometry: { kind: box, size: [2, 0.2, 2] }
        material: { color: "#2a72b8", emissive: "#082038", roughness: 0.35 }
  Tree:
    extends: Obstacle
    components:
      crown:
        type: MeshComponent
        offset: { position: [0, 1.5, 0] }
        geometry: { kind: sphere, radius: 0.95 }
        material: { color: "#2f7a5c", flat_shading: true }
    defaults:
      body: { geometry: { kind: cylinder, radius: 0.25, height: 2 }, material: { color: "#6b4a35" } }

  Beacon:
    extends: Actor
    abstract: true
    components:
      ring: { type: MeshComponent, geometry: { kind: cylinder, radius: 0.95, height: 0.3 }, material: { color: "#38304a" } }
      glow: { type: LightComponent, offset: { position: [0, 2, 0] }, light: { intensity: 35, distance: 14 } }
      flame:
        { type: EmitterComponent, offset: { position: [0, 0.5, 0] }, rate: 80, prewarm: true, life: 1.1, life_variation: 0.5,
          speed: 2.8, spread: 12 deg, shape: { kind: disc, radius: 0.65 }, size: 1,
          size_over_life: [1, 0.1], additive: true }
  Hearth:
    extends: Beacon
    defaults: { glow: { light: { color: "#ff9a45" } }, flame: { color_over_life: ["#ffa040", "#ff5a14", "#d0200000"] } }
  Gate:
    extends: Beacon
    tags: [needs_way]
    defaults: { glow: { light: { color: "#b060ff" } }, flame: { color_over_life: ["#8a4aff", "#5a1be0", "#2000a000"] } }

  Dusk:
    extends: Actor
    doc: The ground, the light and the air.
    components:
      floor:
        { type: ColliderComponent, offset: { position: [0, -0.5, 0] }, shape: { kind: box, size: [30, 1, 18] },
          channel: solid, fixed: true }
      soil:
        { type: MeshComponent, offset: { position: [0, -0.8, 0] }, geometry: { kind: box, size: [30.6, 1.2, 18.6] },
          material: { color: "#3c6244" } }
      land:
        { type: MeshComponent, offset: { position: [0, -1.6, 0] }, geometry: { kind: box, size: [300, 1, 300] },
          material: { color: "#22403f" }, cast_shadow: false }
      sky: { type: LightComponent, light: { kind: hemisphere, color: "#8fa5ff", ground_color: "#2a2238", intensity: 1.2 } }
      sun:
        type: LightComponent
        offset: { rotation: { yaw: -50, pitch: -38 } }
        light: { kind: directional, color: "#ffd9b0", intensity: 2.5, cast_shadow: true, shadow_distance: 50 }
      haze: { type: FogComponent, color: "#141a30", start: 29, end: 56 }
      fireflies:
        { type: EmitterComponent, offset: { position: [0, 2, 0] }, shape: { kind: box, size: [44, 3, 28] }, rate: 20, life: 5,
          prewarm: true, speed: 0.4, size: 0.2, color_over_life: ["#dfff8000", "#dfff80", "#dfff8000"], additive: true }
