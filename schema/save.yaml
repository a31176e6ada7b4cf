events:
  SaveFinished:
    doc: A save that game code asked for has been written, or has failed and left the old file as it was.
    fields:
      path: { type: string, doc: The file that was to be written. }
      ok: { type: bool, doc: Whether the whole save was written. }
      cause: { type: string, doc: "Why it failed, in words for a person. Empty if it did not." }
  LoadFailed:
    doc: A load that game code asked for was refused, and the game goes on as it was.
    fields:
      path: { type: string, doc: The file that was to be loaded. }
      cause: { type: string, doc: "Why it was refused, in words for a person." }
