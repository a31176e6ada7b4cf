reserved: [MeshComponent, LightComponent]

enums:
  MaterialKind:
    doc: How a surface answers light.
    prefix: MATERIAL
    values: [standard, lambert, basic]
  Side:
    doc: Which faces are drawn.
    values: [front, back, both]
  LightKind:
    prefix: LIGHT
    values: [ambient, hemisphere, directional, point, spot]
  Projection: [perspective, orthographic]

unions:
  Geometry:
    box: { size: { type: vec3, default: [1, 1, 1] } }
    sphere: { radius: { type: float, default: 0.5 } }
    cylinder: { radius: { type: float, default: 0.5 }, height: { type: float, default: 1 } }
    capsule:
      radius: { type: float, default: 0.5 }
      height: { type: float, default: 1, doc: Of the cylinder between the caps. }
    plane: { size: { type: vec2, default: [1, 1], doc: It faces +Z. } }
    custom:
      positions: list<vec3>
      normals: { type: list<vec3>, doc: One for each position. Without them the faces are flat. }
      uvs: list<vec2>
      indices: { type: list<uint32>, doc: "Three to a triangle, anticlockwise. Without them positions are taken in threes." }

structs:
  Material:
    fields:
      kind: MaterialKind
      color: color
      emissive: { type: color, default: "#000000" }
      metalness: { type: float, min: 0, max: 1 }
      roughness: { type: float, default: 1, min: 0, max: 1 }
      texture: { type: texture, doc: Multiplies the colour. }
      texture_repeat: { type: vec2, default: [1, 1], doc: How many times the texture is tiled across and down. }
      opacity: { type: float, default: 1, min: 0, max: 1 }
      wireframe: bool
      flat_shading: bool
      side: Side
  Light:
    doc: A directional or spot light shines along its component's forward axis.
    fields:
      kind: { type: LightKind, default: point }
      color: color
      intensity: { type: float, default: 1, min: 0, doc: As in three.js. }
      ground_color: { type: color, default: "#000000", doc: What a hemisphere light gives from below. }
      distance: { type: float, min: 0, doc: Where a point or spot light ends; 0 is nowhere. }
      decay: { type: float, default: 2, min: 0, doc: The power of distance by which a point or spot light fades. }
      angle: { type: float, default: 1.0471976, unit: radians, min: 0, max: 180 deg, doc: Radians from a spot light's axis to its edge. }
      penumbra: { type: float, min: 0, max: 1, doc: "The share of a spot light's cone that fades." }
      cast_shadow: { type: bool, doc: For a directional or spot light. }
      shadow_distance:
        type: float
        default: 200
        min: 0
        doc: "How far shadows reach: from the camera for a directional light, and from a spot light itself."
  Camera:
    doc: The world's one viewpoint.
    fields:
      position: { type: vec3, default: [0, 0, 10] }
      rotation: quat
      projection: Projection
      fov: { type: float, default: 60, unit: degrees, min: 0.01, max: 179.9, doc: "Vertical, in degrees." }
      height: { type: float, default: 10, min: 0, doc: World units that an orthographic view spans. }
      near_clip: { type: float, default: 0.1 }
      far_clip: { type: float, default: 1000 }
      target: { type: ref<Actor>, private: true }
      bounded: { type: bool, private: true }
      bounds_min: { type: vec3, private: true }
      bounds_max: { type: vec3, private: true }
      logical_size: { type: vec2, private: true }

classes:
  RenderComponent:
    extends: Component
    abstract: true
    doc: A component that is drawn.
    reserved: [layer, visible, opacity]
    fields:
      layer: { type: int, doc: Higher layers are drawn later. }
      visible: { type: bool, default: true }
      opacity: { type: float, default: 1, min: 0, max: 1 }

  MeshComponent:
    extends: RenderComponent
    doc: A shape with a material.
    reserved: [geometry, material]
    fields:
      geometry: Geometry
      material: Material
      billboard: { type: bool, doc: Faces the camera. }
      cast_shadow: { type: bool, default: true }
      receive_shadow: { type: bool, default: true }

  LightComponent:
    extends: RenderComponent
    doc: A light, placed and aimed by the component.
    reserved: [light]
    fields:
      light: Light

  CameraComponent:
    extends: Component
    doc: The pose and field of view that the camera takes while it follows this actor.
    reserved: [fov]
    fields:
      fov: { type: float, default: 60, unit: degrees, min: 0.01, max: 179.9, doc: "Vertical, in degrees." }
