structs:
  ClipFade:
    private: true
    doc: A clip that is giving way to a later one.
    fields:
      clip: string
      time: double
      speed: float
      looping: bool
      weight: { type: float, doc: Its share of the pose when the cross-fade began. }
  NodeLag:
    private: true
    doc: How far a node is from the blend of its clips. It stands in for a jump, and shrinks away with the cross-fade.
    fields:
      position: vec3
      rotation: quat
      scale: vec3
  NodeDrive:
    private: true
    doc: A node that is posed by hand.
    fields:
      node: string
      pose: transform
      replaces: { type: bool, doc: "Whether it replaces the animated pose, or is applied after it." }
  NodeRider:
    private: true
    doc: A component that follows a node.
    fields:
      node: string
      rider: ref<Component>
      grip: transform

classes:
  ModelComponent:
    extends: RenderComponent
    doc: A glTF model, posed by this component alone.
    fields:
      model: model
      tint: { type: color, doc: Multiplies the colour of each material. }
      cast_shadow: { type: bool, default: true }
      receive_shadow: { type: bool, default: true }
      clip: { type: string, doc: The clip that is playing. With none the model is at rest. }
      looping: { type: bool, default: true, doc: Off plays the clip once and holds its last pose. }
      speed: { type: float, default: 1, doc: "0 holds the pose, and less plays backwards." }
      clip_time: { type: double, doc: Seconds into the clip. Write it to seek. }
      finished: { type: bool, readonly: true, doc: Whether a clip that plays once is holding its last pose. }
      fades: { type: list<ClipFade>, private: true }
      fade_time: { type: float, private: true }
      fade_duration: { type: float, private: true }
      lags: { type: list<NodeLag>, private: true, doc: "By node, as far as the last that has one." }
      drives: { type: list<NodeDrive>, private: true }
      riders: { type: list<NodeRider>, private: true }

events:
  ClipFinished:
    doc: A clip that plays once has reached its end.
    fields: { actor: Actor, component: ModelComponent, clip: string }
