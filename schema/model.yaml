structs:
  MorphWeight:
    doc: A morph target that is held at a weight.
    fields:
      name: { type: string, doc: "The target's name in the model file, or `node/target` for one node's alone." }
      weight: { type: float, doc: "0 leaves the shape as it is, and 1 gives the whole target." }
  ClipFade:
    private: true
    doc: A clip that is giving way to a later one.
    fields:
      clip: { type: string, doc: The clip's name in the model file. Empty is the pose at rest. }
      time: { type: double, doc: "Seconds into the clip, which plays on while it fades." }
      speed: { type: float, doc: The component's speed when this clip gave way. }
      looping: { type: bool, doc: Whether the clip was looping when it gave way. }
      weight: { type: float, doc: Its share of the pose when the cross-fade began. }
  NodeLag:
    private: true
    doc: How far a node is from the blend of its clips. It stands in for a jump, and shrinks away with the cross-fade.
    fields:
      position: { type: vec3, doc: How far the node is moved from its blended position. }
      rotation: { type: quat, doc: How far it is turned from its blended rotation. }
      scale: { type: vec3, doc: How far its scale is from the blended one. }
  NodeDrive:
    private: true
    doc: A node that is posed by hand.
    fields:
      node: { type: string, doc: The node's name in the model file. }
      pose: { type: transform, doc: The transform that the game gave the node. }
      replaces: { type: bool, doc: "Whether it replaces the animated pose, or is applied after it." }
  NodeRider:
    private: true
    doc: A component that follows a node.
    fields:
      node: { type: string, doc: The node's name in the model file. }
      rider: { type: ref<Component>, doc: The component whose offset is rewritten to follow the node. }
      grip: { type: transform, doc: "The rider's offset when it was mounted, which places it relative to the node." }

classes:
  ModelComponent:
    extends: RenderComponent
    doc: A glTF model, posed by this component alone.
    fields:
      model: { type: model, doc: The model asset to draw. Nothing is drawn until it is loaded. }
      tint: { type: color, doc: Multiplies the colour of each material. }
      cast_shadow:
        type: bool
        default: true
        doc: Off lets the light of a shadow-casting lamp or sun pass through it.
      receive_shadow: { type: bool, default: true, doc: Off keeps shadows from falling on it. }
      receive_fog: { type: bool, default: true, doc: "Off keeps fog from hiding it, as for a sky or a beacon." }
      clip: { type: string, doc: The clip that is playing. With none the model is at rest. }
      looping: { type: bool, default: true, doc: Off plays the clip once and holds its last pose. }
      speed: { type: float, default: 1, doc: "0 holds the pose, and less plays backwards." }
      clip_time: { type: double, doc: Seconds into the clip. Write it to seek. }
      finished: { type: bool, readonly: true, doc: Whether a clip that plays once is holding its last pose. }
      clip_files:
        type: list<model>
        doc: Other files whose clips it can play, matched to its nodes by name. A file's name stands for its clip.
      morphs: { type: list<MorphWeight>, doc: "Morph targets that are held at a weight, whatever the clips say." }
      fades: { type: list<ClipFade>, private: true, doc: "The earlier clips that are still blended in, oldest first." }
      fade_time: { type: float, private: true, doc: Seconds since the cross-fade began. }
      fade_duration: { type: float, private: true, doc: "Seconds that the cross-fade lasts, or 0 if there is none." }
      lags: { type: list<NodeLag>, private: true, doc: "By node, as far as the last that has one." }
      drives: { type: list<NodeDrive>, private: true, doc: The nodes that the game poses by hand. }
      riders: { type: list<NodeRider>, private: true, doc: The components that are mounted on its nodes. }

events:
  ClipFinished:
    doc: A clip that plays once has reached its end.
    fields:
      actor: { type: Actor, doc: The actor that the model belongs to. }
      component: { type: ModelComponent, doc: The model that played the clip. }
      clip: { type: string, doc: The clip's name in the model file. }
