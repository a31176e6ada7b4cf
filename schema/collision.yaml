reserved: [ColliderComponent, Hit, OverlapBegin, OverlapEnd]

enums:
  Response:
    doc: How a collider answers a channel. A pair takes the stronger of its two answers.
    values: [ignore, overlap, block]

unions:
  Shape:
    box: { size: { type: vec3, default: [1, 1, 1], min: 0 } }
    sphere: { radius: { type: float, default: 0.5, min: 0 } }
    capsule:
      radius: { type: float, default: 0.5, min: 0 }
      height: { type: float, default: 1, min: 0, doc: "Of the cylinder between the caps, along local Y." }
    mesh:
      positions: list<vec3>
      indices: { type: list<uint32>, doc: Three to a triangle. Without them positions are taken in threes. }
    model:
      model: { type: model, doc: "Its triangles, at rest. Until it is loaded the collider takes no part." }

classes:
  ColliderComponent:
    extends: Component
    doc: A shape that the collision pass and the queries meet.
    reserved: [shape, channel, responses, fixed]
    fields:
      channel: channel
      fixed: { type: bool, doc: "Promises that its pose and shape will not change, so it costs nothing while alone." }
      body: { type: uint32, transient: true, private: true, doc: Its number among the world's colliders. }
      responses: { type: responses, doc: Its answer to each channel; ignore unless set. }
      ignored: { type: ref<Actor>, doc: "An actor that it never pairs with, such as its shooter." }
      shape: Shape
      first_overlap: { type: uint32, transient: true, private: true, doc: Its place in the world's overlaps. }

events:
  Hit:
    doc: Two colliders that block each other intersect. Reported every frame.
    fields: &pair
      a: { type: Actor, doc: The one with the lower id. }
      b: Actor
      collider_a: ColliderComponent
      collider_b: ColliderComponent
      normal: { type: vec3, doc: From a to b. }
      depth: { type: float, doc: The length of the smallest move that separates them. }
      point: { type: vec3, doc: On the shared boundary. }
  OverlapBegin:
    doc: Two colliders that overlap each other have started to intersect.
    fields: *pair
  OverlapEnd:
    doc: An overlap that began is over. Its normal, depth and point are zero.
    fields: *pair
