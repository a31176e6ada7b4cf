enums:
  NavStatus:
    doc: How an agent is getting on.
    prefix: NAV
    values:
      - { name: idle, doc: "It has nowhere to go, and leaves its character alone." }
      - { name: moving, doc: It is on its way. }
      - { name: arrived, doc: "It has reached its destination, or is beside its target." }
      - { name: no_way, doc: "No path leads there. It waits, and sets off if one opens." }

classes:
  NavAgentComponent:
    extends: Component
    doc: Steers its actor's CharacterComponent along a path, and round other characters.
    fields:
      speed: { type: float, default: 3.5, min: 0, doc: Units a second. }
      stop_distance: { type: float, default: 0.25, min: 0, doc: "How near to its goal, on the level, counts as there." }
      turn_speed: { type: float, default: 10, min: 0, doc: Radians a second at which it turns its actor to face its way. 0 leaves the rotation alone. }
      avoids: { type: bool, default: true, doc: It steers round other characters. }
      has_destination: { type: bool, doc: It walks to the destination. Arriving turns this off. }
      destination: { type: vec3, doc: "Where it walks to, unless it has a target." }
      target: { type: ref<Actor>, doc: "The actor that it follows, for as long as that lives." }
      status: { type: NavStatus, readonly: true, doc: How it is getting on. }
      remaining: { type: float, readonly: true, doc: About how far it still has to walk; 0 unless it is moving. }
      corner: { type: vec3, private: true, doc: The next corner of its path. }
      swerve: { type: vec2, private: true, doc: "What its neighbours add to its heading, along X and Z." }
      plan_in: { type: float, private: true, doc: Seconds until it next looks for a path. }
      swerve_in: { type: float, private: true, doc: Seconds until it next looks at its neighbours. }
      last_leg: { type: bool, private: true, doc: The corner is the end of its path. }
      ends_short: { type: bool, private: true, doc: "Its goal is off the surface, so its path ends beside it." }
    overrides: [tick]

events:
  AgentArrived:
    doc: An agent has reached its destination, or caught up with its target.
    fields: &agent
      actor: { type: Actor, doc: The agent's actor. }
      agent: { type: NavAgentComponent, doc: The agent. }
  AgentFoundNoWay:
    doc: No path leads to an agent's goal. Reported once, until it has found one again.
    fields: *agent
