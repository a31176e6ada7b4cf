reserved: [CuePlayed, CueLooped, CueStopped]

structs:
  Voice:
    doc: One playing of a cue. It can be kept after the sound is over, and the default is no voice.
    fields:
      id: { type: uint64, private: true }

events:
  CuePlayed:
    doc: A cue has begun to play once, whether or not it can be heard.
    fields: { cue: cue, voice: Voice }
  CueLooped:
    doc: A cue has begun to loop, whether or not it can be heard.
    fields: { cue: cue, voice: Voice }
  CueStopped:
    doc: A voice has been stopped, or has given way to a newer one. Reaching its end is not being stopped.
    fields: { cue: cue, voice: Voice }
