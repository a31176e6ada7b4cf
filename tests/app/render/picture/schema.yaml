game: { name: studio, size: [200, 100], background: "#102030", start_level: empty }

channels: [wall]

actions:
  jump: { gamepad: [a] }
  walk: { gamepad: [left_stick_up], kind: analog }
  brake: { gamepad: [left_trigger], kind: analog }

classes:
  Prop:
    extends: Actor
    components:
      body: { type: MeshComponent }
  Figure:
    extends: Actor
    components:
      body: { type: ModelComponent }
  Solid:
    extends: Actor
    components:
      body: { type: ColliderComponent }
  Lamp:
    extends: Actor
    components:
      bulb: { type: LightComponent }

levels:
  empty: { mode: GameMode }
