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
      grounded: { type: bool, readonly: true, doc: Whether its last move ended on the ground. }
      ground_normal: { type: vec3, readonly: true, doc: Points away from the ground that it stands on. Zero in the air. }
      ground: { type: ref<Actor>, readonly: true, doc: What it stands on. }
      bumps: { type: list<Bump>, readonly: true, doc: "What its last move met, in order: the first 8 surfaces." }
      footing: { type: float, private: true, doc: "The height that steps count from, relative to the capsule's centre." }
    overrides: [tick]
