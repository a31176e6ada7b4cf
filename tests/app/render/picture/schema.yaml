game: { name: studio, size: [200, 100], background: "#102030", start_level: empty }

channels: [wall]

actions:
  jump: { gamepad: [a] }
  walk: { gamepad: [left_stick_up], kind: analog }
  brake: { gamepad: [left_trigger], kind: analog }

assets:
  flare: { texture: flare.png }

classes:
  Prop:
    extends: Actor
    components:
      body: { type: MeshComponent }
  Figure:
    extends: Actor
    components:
      body: { type: ModelComponent }
  Rock:
    extends: Actor
    fixed: true
    components:
      body: { type: MeshComponent }
      figure: { type: ModelComponent }
      bulb: { type: LightComponent, enabled: false }
      badge: { type: ShapeComponent, enabled: false }
  Solid:
    extends: Actor
    components:
      body: { type: ColliderComponent }
  Lamp:
    extends: Actor
    components:
      bulb: { type: LightComponent }
  Sky:
    extends: Actor
    components:
      dome: { type: EnvironmentComponent }
  Mist:
    extends: Actor
    components:
      fog: { type: FogComponent, color: "#0000ff" }
  Flare:
    extends: Actor
    components:
      body: { type: MeshComponent, material: { texture: flare } }
      bulb: { type: LightComponent, light: { kind: spot, cast_shadow: true }, offset: { position: [0, 0, 3] } }
  Panel: { extends: MeshComponent }
  Glow: { extends: LightComponent }
  Unseen: { extends: RenderComponent }
  Booth:
    extends: Actor
    components:
      panel: { type: Panel, material: { kind: lambert, color: "#c08040" } }
      glow: { type: Glow, light: { kind: ambient, intensity: 3.14159 } }
      unseen: { type: Unseen }

levels:
  empty: { mode: GameMode }
  night: { mode: GameMode, assets: [flare] }
