classes:
  ArmComponent:
    extends: CameraComponent
    doc: A camera on an arm, which pivots at the component's offset, follows smoothly and keeps out of walls.
    fields:
      length: { type: float, default: 5, min: 0, doc: From the shoulder back to the camera. }
      yaw: { type: float, unit: radians, doc: "Turns the arm about the pivot's Y axis, in radians." }
      pitch: { type: float, unit: radians, doc: "Tilts the view, in radians. Below 0 it looks down from above." }
      shoulder: { type: vec3, doc: "From the pivot to the point that the camera looks through. It turns with yaw, and not with pitch." }
      turns_with_actor: { type: bool, default: true, doc: "Off, the arm points the same way however the actor turns." }
      lag: { type: float, default: 0.1, min: 0, doc: The seconds by which it trails a moving actor. 0 is rigid. }
      turn_lag: { type: float, min: 0, doc: The seconds by which it trails a turn. 0 is rigid. }
      clearance: { type: float, default: 0.25, min: 0, doc: The gap that it keeps from walls. At 0 it passes through them. }
      walls: { type: list<channel>, doc: "What it keeps out of. With none, whatever blocks its actor's first collider, or everything if there is no such collider." }
      return_speed: { type: float, default: 6, min: 0, doc: "Units a second at which it goes back out once a wall is past. It comes in at once." }
      sight: { type: vec3, readonly: true, doc: "Where the shoulder is, in world space. A shot from here along the view hits the middle of the picture." }
      eye: { type: vec3, readonly: true, doc: "Where the camera is, in world space." }
      aim: { type: quat, readonly: true, doc: "How the camera is turned, in world space." }
      shortened: { type: float, readonly: true, doc: How much of its length walls have taken. }
      under_way: { type: bool, private: true, doc: "It has been placed, so it moves on smoothly from there." }
      eased_pivot: { type: vec3, private: true, doc: "The pivot, with its lag." }
      eased_heading: { type: quat, private: true, doc: "How the shoulder is turned, with its lag." }
      last_pivot: { type: vec3, private: true, doc: The pivot itself when the arm was last placed. }
      last_heading: { type: quat, private: true, doc: "How the shoulder was turned then, without its lag." }
      last_aim: { type: quat, private: true, doc: "How the camera was turned then, without its lag." }
    overrides: [begin_play]
