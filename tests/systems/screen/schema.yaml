game: { name: stage, size: [200, 100], background: "#000000", start_level: empty }

classes:
  Brush:
    extends: CanvasComponent
    overrides: [draw]
  Easel:
    extends: Actor
    components:
      brush: { type: Brush }
  Plate: { extends: ShapeComponent }
  Saucer: { extends: Plate }
  Blank: { extends: ScreenComponent }
  Tile:
    extends: Actor
    components:
      shape: { type: ShapeComponent }
  Sticker:
    extends: Actor
    components:
      sprite: { type: SpriteComponent }
  Label:
    extends: Actor
    components:
      words: { type: TextComponent }

levels:
  empty: { mode: GameMode }
