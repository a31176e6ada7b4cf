classes:
  ModelComponent:
    extends: RenderComponent
    doc: A glTF model, posed by this component alone.
    fields:
      model: model
      tint: { type: color, doc: Multiplies the colour of each material. }
      cast_shadow: { type: bool, default: true }
      receive_shadow: { type: bool, default: true }
