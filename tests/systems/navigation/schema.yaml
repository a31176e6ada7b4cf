game: { name: yard, start_level: main }
channels: [wall, walker]
levels:
  main: { mode: Counter }
classes:
  Counter:
    extends: GameMode
    fields: { arrivals: int, refusals: int }
    listens: [AgentArrived, AgentFoundNoWay]
  Wall:
    extends: Actor
    components:
      solid: { type: ColliderComponent, channel: wall, fixed: true }
  Crate:
    extends: Actor
    components:
      solid: { type: ColliderComponent, channel: wall }
  Enemy:
    extends: Actor
    components:
      body: { type: ColliderComponent, shape: { kind: capsule, radius: 0.4, height: 1 }, channel: walker, responses: { wall: block } }
      agent: { type: NavAgentComponent }
      legs: { type: CharacterComponent }
  Pill:
    extends: Actor
    components:
      body: { type: ColliderComponent, fits_mesh: true, channel: walker, responses: { wall: block } }
      look: { type: MeshComponent, geometry: { kind: capsule, radius: 0.3, height: 2 } }
      legs: { type: CharacterComponent }
