reserved: [MeshComponent, LightComponent]

enums:
  MaterialKind:
    doc: How a surface answers light.
    prefix: MATERIAL
    values:
      - { name: standard, doc: "Lit, with highlights that follow its metalness and roughness." }
      - { name: lambert, doc: "Lit and matt, with no highlight." }
      - { name: basic, doc: "Shows its own colour, whatever the lights." }
  Side:
    doc: Which faces are drawn.
    values:
      - { name: front, doc: "Only the faces whose corners run anticlockwise as seen, which is the outside of a solid." }
      - { name: back, doc: "Only the other faces, as for a sky seen from inside." }
      - { name: both, doc: "Every face, as for a plane that is seen from either side." }
  LightKind:
    doc: "Where a light comes from, and how it spreads."
    prefix: LIGHT
    values:
      - { name: ambient, doc: "Lights every surface equally, from all directions." }
      - { name: hemisphere, doc: "Gives its color from above the component, blending to ground_color from below." }
      - { name: directional, doc: "Parallel rays along the component's forward axis, like the sun's." }
      - { name: point, doc: "Shines all round from the component's position, and fades with distance." }
      - { name: spot, doc: A point light that is kept to a cone around the component's forward axis. }
  FogKind:
    doc: How fog thickens with distance.
    prefix: FOG
    values:
      - { name: linear, doc: "Evenly, from nothing at its start to everything at its end." }
      - { name: exponential, doc: "Quickly at first, by its density, as real haze does. It never quite hides a thing." }
  Projection:
    doc: How the camera flattens the world into a picture.
    values:
      - { name: perspective, doc: Farther things look smaller. The camera's fov says how much is in view. }
      - { name: orthographic, doc: Things are one size at any distance. The camera's height says how much is in view. }

unions:
  Geometry:
    doc: "The shape that a mesh draws, in the component's own space."
    box:
      doc: A box centred on the component.
      size: { type: vec3, default: [1, 1, 1], doc: "Its whole length along X, Y and Z." }
    sphere:
      doc: A ball centred on the component.
      radius: { type: float, default: 0.5, doc: From its centre to its surface. }
    cylinder:
      doc: "A cylinder along Y with flat ends, centred on the component."
      radius: { type: float, default: 0.5, doc: From its axis to its side. }
      height: { type: float, default: 1, doc: Its whole length along Y. }
    capsule:
      doc: "A cylinder along Y with half a ball on each end, centred on the component."
      radius: { type: float, default: 0.5, doc: Of the cylinder and of both caps. }
      height: { type: float, default: 1, doc: Of the cylinder between the caps. }
    plane:
      doc: A flat rectangle centred on the component.
      size: { type: vec2, default: [1, 1], doc: Its width along X and height along Y. It faces +Z. }
    custom:
      doc: Triangles that the game supplies.
      positions: { type: list<vec3>, doc: "The corners of the triangles, in the component's own space." }
      normals: { type: list<vec3>, doc: One for each position. Without them the faces are flat. }
      uvs: { type: list<vec2>, doc: "Where in the texture each position lies, with [0, 0] at the texture's top left." }
      indices: { type: list<uint32>, doc: "Three to a triangle, anticlockwise. Without them positions are taken in threes." }

structs:
  Material:
    doc: How the surface of a mesh looks.
    fields:
      kind: { type: MaterialKind, doc: How it answers light. }
      color: { type: color, doc: The colour of the surface. Its alpha multiplies the opacity. }
      emissive:
        type: color
        default: "#000000"
        doc: A colour that is added whatever the light. It lights nothing else.
      metalness:
        type: float
        min: 0
        max: 1
        doc: "For a standard material, 1 is a metal, which mirrors lights in its own colour."
      roughness:
        type: float
        default: 1
        min: 0
        max: 1
        doc: "For a standard material, 0 gives a sharp highlight and 1 a broad, dull one."
      texture: { type: texture, doc: Multiplies the colour. }
      texture_repeat: { type: vec2, default: [1, 1], doc: How many times the texture is tiled across and down. }
      opacity: { type: float, default: 1, min: 0, max: 1, doc: "Below 1, what is behind it shows through." }
      wireframe: { type: bool, doc: Draws only the edges of the triangles. }
      flat_shading:
        type: bool
        doc: "Lights each triangle as a flat face, so that a curved surface shows its facets."
      side: { type: Side, doc: Which faces are drawn. }
  Light:
    doc: A directional or spot light shines along its component's forward axis.
    fields:
      kind: { type: LightKind, default: point, doc: "Where it comes from, and how it spreads." }
      color: { type: color, doc: "The colour of the light, which intensity multiplies." }
      intensity: { type: float, default: 1, min: 0, doc: "Multiplies the colour. At pi, a matt surface that faces it shows its own colour." }
      ground_color: { type: color, default: "#000000", doc: What a hemisphere light gives from below. }
      distance: { type: float, min: 0, doc: Where a point or spot light has faded to nothing; 0 is no limit. }
      decay: { type: float, default: 2, min: 0, doc: The power of distance by which a point or spot light fades. }
      angle: { type: float, default: 1.0471976, unit: radians, min: 0, max: 180 deg, doc: Radians from a spot light's axis to its edge. }
      penumbra: { type: float, min: 0, max: 1, doc: "The share of a spot light's cone that fades." }
      cast_shadow: { type: bool, doc: Makes a directional or spot light cast shadows. }
      shadow_distance:
        type: float
        default: 200
        min: 0
        doc: "How far shadows reach: from the camera for a directional light, and from a spot light itself."
  Camera:
    doc: "A viewpoint: the world's, or in a networked game one seat's."
    fields:
      position: { type: vec3, default: [0, 0, 10], doc: "Where it is, in world space." }
      rotation: { type: quat, doc: "How it is turned. Unturned, it looks along -Z with +Y up." }
      projection: { type: Projection, doc: Whether farther things look smaller. }
      fov: { type: float, default: 60, unit: degrees, min: 0.01, max: 179.9, doc: "Vertical, in degrees." }
      height: { type: float, default: 10, min: 0, doc: World units that an orthographic view spans. }
      near_clip: { type: float, default: 0.1, doc: Nothing is drawn that is less than this far in front of the camera. }
      far_clip: { type: float, default: 1000, doc: Nothing is drawn that is more than this far in front of the camera. }
      follows_players:
        type: bool
        doc: "In a networked game, each seat's camera follows its own player's pawn. In a local one, it follows the first player's."
      target:
        type: ref<Actor>
        private: true
        doc: "The actor whose pose it takes at the end of each frame, if any."
      bounded: { type: bool, private: true, doc: Whether its position is kept between bounds_min and bounds_max. }
      bounds_min: { type: vec3, private: true, doc: The lowest corner of the box that it is kept in. }
      bounds_max: { type: vec3, private: true, doc: The highest corner of that box. }
      logical_size:
        type: vec2
        private: true
        doc: "The game's size in logical units, which gives the picture its proportions."

classes:
  RenderComponent:
    extends: Component
    abstract: true
    doc: A component that is drawn.
    reserved: [layer, visible, opacity]
    fields:
      layer: { type: int, doc: Higher layers are drawn later. }
      visible:
        type: bool
        default: true
        doc: "Off hides it. Unlike a component that is not enabled, it still ticks."
      opacity: { type: float, default: 1, min: 0, max: 1, doc: "Fades all of it, to nothing at 0. It dims a light." }

  MeshComponent:
    extends: RenderComponent
    doc: A shape with a material.
    reserved: [geometry, material]
    fields:
      geometry: { type: Geometry, doc: The shape that it draws. }
      material: { type: Material, doc: How its surface looks. }
      billboard: { type: bool, doc: Faces the camera. }
      cast_shadow:
        type: bool
        default: true
        doc: Off lets the light of a shadow-casting lamp or sun pass through it.
      receive_shadow: { type: bool, default: true, doc: Off keeps shadows from falling on it. }
      receive_fog: { type: bool, default: true, doc: "Off keeps fog from hiding it, as for a sky or a beacon." }

  LightComponent:
    extends: RenderComponent
    doc: A light, placed and aimed by the component.
    reserved: [light]
    fields:
      light: { type: Light, doc: "Its kind, colour, strength and shadows." }

  EnvironmentComponent:
    extends: RenderComponent
    doc: A panorama that is the sky, lights the world and is mirrored in it. It turns with the component.
    fields:
      panorama: { type: texture, doc: "An equirectangular picture, whose middle lies along the component's forward axis." }
      intensity: { type: float, default: 1, min: 0, doc: Multiplies the light that it gives. }
      tint: { type: color, doc: Multiplies both the sky and its light. }
      show_sky: { type: bool, default: true, doc: "Off leaves the game's background, and only lights the world." }
      sky_intensity: { type: float, default: 1, min: 0, doc: Multiplies the sky as it is seen. }

  FogComponent:
    extends: RenderComponent
    doc: Fades what is far from the camera into one colour. Its opacity is the most that it hides.
    fields:
      kind: { type: FogKind, doc: How it thickens with distance. }
      color: { type: color, default: "#c8d0d8", doc: What far things fade to. }
      start: { type: float, min: 0, doc: The distance from the camera at which it begins. }
      end: { type: float, default: 100, min: 0, doc: The distance at which linear fog hides everything. }
      density: { type: float, default: 0.02, min: 0, doc: "For exponential fog, about the share that each unit of distance hides." }

  CameraComponent:
    extends: Component
    doc: The pose and field of view that the camera takes while it follows this actor.
    reserved: [fov]
    fields:
      fov: { type: float, default: 60, unit: degrees, min: 0.01, max: 179.9, doc: "Vertical, in degrees." }
