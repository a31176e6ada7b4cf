events:
  SaveFinished:
    doc: A save that game code asked for has been written, or has failed and left the old file as it was.
    fields: { path: string, ok: bool, cause: string }
  LoadFailed:
    doc: A load that game code asked for was refused, and the game goes on as it was.
    fields: { path: string, cause: string }
