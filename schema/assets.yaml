reserved: [AssetLoaded, AssetFailed]

events:
  AssetLoaded:
    doc: A file has been read and can be used.
    fields: { path: string }
  AssetFailed:
    doc: A file could not be used. Whatever names it is drawn without it.
    fields: { path: string, cause: string }
