reserved: [CuePlayed, CueLooped, CueStopped]

structs:
  Voice:
    doc: One playing of a cue. It can be kept after the sound is over, and the default is no voice.
    fields:
      id: { type: uint64, private: true, doc: Tells this playing from every other. 0 is no voice. }

events:
  CuePlayed:
    doc: A cue has begun to play once, whether or not it can be heard.
    fields:
      cue: { type: cue, doc: The cue that has begun. }
      voice: { type: Voice, doc: "This playing of it, by which it can be stopped." }
  CueLooped:
    doc: A cue has begun to loop, whether or not it can be heard.
    fields:
      cue: { type: cue, doc: The cue that has begun. }
      voice: { type: Voice, doc: "This playing of it, by which it can be stopped." }
  CueStopped:
    doc: A voice has been stopped, has faded out, or has given way to another. Reaching its end is not being stopped.
    fields:
      cue: { type: cue, doc: The cue that was playing. }
      voice: { type: Voice, doc: The playing of it that was stopped. }
