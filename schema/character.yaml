structs:
  Bump:
    doc: Something that a character ran into or landed on.
    fields:
      other: { type: ref<Actor>, doc: The actor that it met. }
      other_collider: { type: ref<ColliderComponent>, doc: Which of that actor's colliders it met. }
      point: { type: vec3, doc: "Where they touched, in world space." }
      normal: { type: vec3, doc: Points away from the other actor. }

classes:
  CharacterComponent:
    extends: Component
    doc: Walks its actor's first capsule collider among whatever blocks it. Up is +Y.
    fields:
      velocity: { type: vec3, doc: "Each tick moves by it, and takes away what walls, floors and ceilings stop." }
      gravity: { type: float, default: 9.81, doc: Downward acceleration. }
      step_height: { type: float, default: 0.3, min: 0, doc: The tallest step that it walks up. }
      slope_limit: { type: float, default: 0.7853982, unit: radians, min: 0, max: 90 deg, doc: "The steepest slope that it stands on, in radians." }
      snap_distance: { type: float, default: 0.3, min: 0, doc: The deepest drop that it walks down without leaving the ground. }
      skin: { type: float, default: 0.01, min: 0, doc: The gap that it keeps around the capsule. }
      rides_ground: { type: bool, doc: "Ground that slides, rises or turns carries it." }
      keeps_ground_speed: { type: bool, default: true, doc: "When it leaves ground that it rides, it goes on at that ground's speed." }
      grounded: { type: bool, readonly: true, doc: Whether its last move ended on the ground. }
      squeezed: { type: bool, readonly: true, doc: "Solids have closed on it and left it no room, so it is partly inside one." }
      pressed: { type: bool, private: true, doc: A solid has moved while inside it since its last move. }
      carried: { type: bool, private: true, doc: Its ground has carried it since its last tick. }
      jumping: { type: bool, private: true, doc: Its next tick starts a jump. }
      ground_normal: { type: vec3, readonly: true, doc: Points away from the ground that it stands on. Zero in the air. }
      ground: { type: ref<Actor>, readonly: true, doc: What it stands on. }
      ground_velocity: { type: vec3, readonly: true, doc: How fast the ground that it rides carries it. Zero in the air. }
      drift: { type: vec3, readonly: true, doc: "Level speed that it has in the air besides its velocity, from ground that it rode or a slope that it slid down." }
      bumps: { type: list<Bump>, readonly: true, doc: "What it met in the last frame in which it moved, in order: the first 32 surfaces." }
      footing: { type: float, private: true, doc: "The height that steps count from, relative to the capsule's centre." }
      fallen: { type: float, private: true, doc: How far it is below the top of its flight. }
      left_at: { type: vec3, private: true, doc: Where its last move left the capsule's centre. }
      moved_in: { type: uint64, private: true, doc: One more than the frame of its last move; 0 before the first. }
      ridden: { type: ref<ColliderComponent>, private: true, doc: "The ground that it rides, unless that is fixed." }
      ridden_position: { type: vec3, private: true, doc: Where that was when it last carried it. }
      ridden_rotation: { type: quat, private: true, doc: How that was turned then. }
      last_passing: { type: uint32, transient: true, private: true, doc: Its place among the frame's passings of solids that move. }
    overrides: [tick]
