enums:
  TextAlign:
    prefix: ALIGN
    values: [left, center, right]
  TextBaseline:
    prefix: BASELINE
    values: [top, middle, alphabetic, bottom]

unions:
  Figure:
    rect: { size: { type: vec2, default: [100, 100] }, corner_radius: { type: float, min: 0 } }
    circle: { radius: { type: float, default: 50, min: 0 } }
    polygon: { points: { type: list<vec2>, doc: "The outline, convex or not, around the position." } }

structs:
  Paint:
    doc: How a figure is drawn.
    fields:
      fill: color
      stroke: color
      stroke_width: { type: float, min: 0, doc: 0 draws no outline. }
  TextStyle:
    fields:
      font: { type: font, doc: "Without one, the built-in font." }
      size: { type: float, default: 24, min: 0, doc: The em in logical units. }
      color: color
      align: TextAlign
      baseline: TextBaseline

classes:
  ScreenComponent:
    extends: RenderComponent
    abstract: true
    doc: >-
      Drawn over the world. The x and y of its world position are logical units from the top left; its roll turns it
      clockwise, and its scale sizes it.

  SpriteComponent:
    extends: ScreenComponent
    doc: A texture, or a part of one.
    fields:
      texture: texture
      region: { type: vec4, doc: "x, y, width and height in the texture's pixels. All zeros is the whole." }
      size: { type: vec2, doc: In logical units. All zeros is the region's own. }
      anchor: { type: vec2, default: [0.5, 0.5], doc: "Which point lies at the position, from [0, 0] to [1, 1]." }
      tint: color
      pixelated: { type: bool, doc: Enlarges pixels as squares rather than smoothly. }

  ShapeComponent:
    extends: ScreenComponent
    doc: A rectangle, a circle or a polygon.
    fields:
      figure: Figure
      anchor: { type: vec2, default: [0.5, 0.5], doc: Which point of a rectangle lies at the position. }
      paint: Paint

  TextComponent:
    extends: ScreenComponent
    doc: UTF-8 text, of one line or several.
    fields:
      text: string
      style: TextStyle

  CanvasComponent:
    extends: ScreenComponent
    doc: Paints whatever its draw method does.
    fields:
      size: { type: vec2, doc: "Its bounds, right and down from the position. They do not clip what it paints." }
    methods:
      draw:
        params: { canvas: { c_type: TrCanvas * } }
        empty: true
        doc: "Runs for each picture, in the component's own space. It must change no state: a headless run never calls it."
