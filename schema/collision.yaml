reserved: [ColliderComponent, Hit, OverlapBegin, OverlapEnd]

enums:
  Response:
    doc: How a collider answers a channel. A pair takes the stronger of its two answers.
    values:
      - { name: ignore, doc: "The two pass through each other, and nothing is reported." }
      - { name: overlap, doc: "OverlapBegin is reported when they meet, and OverlapEnd when they part." }
      - { name: block, doc: "Hit is reported in every frame that they intersect, and a character cannot walk through." }

unions:
  Shape:
    doc: "The solid that a collider fills, in the component's own space."
    box:
      doc: A box centred on the component.
      size: { type: vec3, default: [1, 1, 1], min: 0, doc: "Its whole length along X, Y and Z." }
    sphere:
      doc: A ball centred on the component.
      radius: { type: float, default: 0.5, min: 0, doc: From its centre to its surface. }
    capsule:
      doc: "A cylinder along Y with half a ball on each end, centred on the component."
      radius: { type: float, default: 0.5, min: 0, doc: Of the cylinder and of both caps. }
      height: { type: float, default: 1, min: 0, doc: "Of the cylinder between the caps, along local Y." }
    mesh:
      doc: "Triangles that the game supplies, such as terrain."
      positions: { type: list<vec3>, doc: "The corners of the triangles, in the component's own space." }
      indices: { type: list<uint32>, doc: Three to a triangle. Without them positions are taken in threes. }
    model:
      doc: The triangles of a model file.
      model: { type: model, doc: "Its triangles, at rest. Until it is loaded the collider takes no part." }

classes:
  ColliderComponent:
    extends: Component
    doc: A shape that the collision pass and the queries meet.
    reserved: [shape, channel, responses, fixed]
    fields:
      channel: { type: channel, doc: "The kind of thing it is, which other colliders answer and queries choose by." }
      fixed: { type: bool, doc: "Promises that its pose and shape will not change, so it costs nothing while alone." }
      shapes_paths: { type: bool, default: true, doc: "Off, paths take no account of it, as suits a solid that is always moving." }
      fits_mesh: { type: bool, doc: "Takes its shape and offset from its actor's MeshComponent, when it joins the world or is refreshed." }
      body: { type: uint32, transient: true, private: true, doc: Its number among the world's colliders. }
      responses: { type: responses, doc: Its answer to each channel; ignore unless set. }
      ignored: { type: ref<Actor>, doc: "An actor that it never pairs with, such as its shooter." }
      shape: { type: Shape, doc: "The solid that it fills, placed, turned and scaled with the component." }

events:
  Hit:
    doc: Two colliders that block each other intersect. Reported every frame.
    fields: &pair
      a: { type: Actor, doc: The one with the lower id. }
      b: { type: Actor, doc: The one with the higher id. }
      collider_a: { type: ColliderComponent, doc: Which of a's colliders took part. }
      collider_b: { type: ColliderComponent, doc: Which of b's colliders took part. }
      normal: { type: vec3, doc: From a to b. }
      depth: { type: float, doc: The length of the smallest move that separates them. }
      point: { type: vec3, doc: On the shared boundary. }
  OverlapBegin:
    doc: Two colliders that overlap each other have started to intersect.
    fields: *pair
  OverlapEnd:
    doc: An overlap that began is over. Its normal, depth and point are zero.
    fields: *pair
