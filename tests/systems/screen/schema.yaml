game: { name: stage, size: [200, 100], background: "#000000", start_level: empty }

# make_fonts.py writes these.
assets:
  plain: { font: plain.ttf }
  chained: { font: chained.ttf, fallback: [absent, layers, scripts, variable] }
  absent: { font: absent.ttf }
  layers: { font: layers.ttf }
  scripts: { font: scripts.ttf }
  variable: { font: variable.ttf }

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
