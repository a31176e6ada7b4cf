reserved: [AssetLoaded, AssetFailed]

events:
  AssetLoaded:
    doc: A file has been read and can be used.
    fields:
      path: { type: string, doc: "The file, relative to the asset folders." }
      omitted: { type: string, doc: "What a model has that changes its look and is not drawn, in words. Empty if nothing." }
  AssetFailed:
    doc: A file could not be used. Whatever names it is drawn without it.
    fields:
      path: { type: string, doc: "The file, relative to the asset folders." }
      cause: { type: string, doc: "Why it could not be used, in words for a person." }
