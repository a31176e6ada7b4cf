classes:
  RewindSign:
    extends: CanvasComponent
    doc: Painted from the live input, since a rewind takes back every field.
    overrides: [draw]

  Timekeeper:
    extends: Actor
    doc: Works the keys that mute, save, load and rewind, and says what they did.
    fields:
      pause_frames: { type: int, doc: How long the last pause was. }
      play_frames: { type: int, doc: How long ago it ended. }
    components:
      notice:
        type: TextComponent
        style: { size: 26, color: "#ffd23f", align: center, baseline: middle }
        offset: { position: [640, 600, 0] }
        layer: 30
      sign: { type: RewindSign, layer: 30 }
    defaults: { tick_when_paused: true }
    overrides: [tick]
    methods:
      say: { params: { text: string } }
    listens: [SaveFinished, LoadFailed]
