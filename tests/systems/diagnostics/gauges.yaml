game: { name: gauges, title: Gauges, size: [480, 360], background: "#0000ff", start_level: yard, instance: Depot }

tags: [heavy]
actions:
  menu: { keys: [F2] }

structs:
  Slot: { fields: { label: string, count: int } }

classes:
  Depot:
    extends: GameInstance
    fields: { visits: int }
    overrides: [initialize]

  Crate:
    extends: Actor
    tags: [heavy]
    fields:
      health: { type: int, default: 75 }
      partner: ref<Actor>
      slots: { type: list<Slot>, default: [{ label: "nails\nand é", count: 3 }] }
      history: list<int>
      last: { type: bool, default: true }
    components:
      look:
        type: MeshComponent
        geometry: { kind: box, size: [3, 3, 3] }
        material: { kind: basic, color: "#ff0000" }
      body: { type: ColliderComponent, shape: { kind: box, size: [3, 3, 3] } }
    overrides: [begin_play]

  Beacon: { extends: Actor }

  YardMode: { extends: GameMode }

  RestlessMode:
    extends: GameMode
    overrides: [tick]

levels:
  yard:
    mode: YardMode
    actors:
      - { type: Crate, partner: beacon, transform: { position: [0, 2, 0] } }
      - { type: Beacon, as: beacon, transform: { position: [0, -3, 0] } }
  restless: { mode: RestlessMode }
