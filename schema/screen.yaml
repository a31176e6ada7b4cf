enums:
  TextAlign:
    doc: Where each line of text lies across its position.
    prefix: ALIGN
    values:
      - { name: left, doc: Each line starts at the position. }
      - { name: center, doc: Each line is centred on the position. }
      - { name: right, doc: Each line ends at the position. }
  TextBaseline:
    doc: Which height of the text lies at its position.
    prefix: BASELINE
    values:
      - { name: top, doc: The top of the first line. }
      - { name: middle, doc: The middle of all the lines together. }
      - { name: alphabetic, doc: The line that the letters of the first line stand on. }
      - { name: bottom, doc: The bottom of the last line. }

unions:
  Figure:
    doc: "The outline that a shape component draws, in logical units."
    rect:
      doc: "A rectangle, placed by the component's anchor."
      size: { type: vec2, default: [100, 100], doc: Its width and height. }
      corner_radius: { type: float, min: 0, doc: "Rounds its corners, by at most half its shorter side." }
    circle:
      doc: A circle centred on the position.
      radius: { type: float, default: 50, min: 0, doc: From its centre to its outline. }
    polygon:
      doc: A closed outline of straight edges. Where it overlaps itself it leaves a hole.
      points: { type: list<vec2>, doc: "The outline, convex or not, around the position." }

structs:
  Paint:
    doc: How a figure is drawn.
    fields:
      fill: { type: color, doc: The colour inside the outline. An alpha of 0 leaves it hollow. }
      stroke: { type: color, doc: The colour of the line that straddles the outline. }
      stroke_width: { type: float, min: 0, doc: The thickness of that line. 0 draws none. }
  TextStyle:
    doc: How text is drawn.
    fields:
      font: { type: font, doc: "Without one, the built-in font." }
      size: { type: float, default: 24, min: 0, doc: The font size (its em) in logical units. }
      color: { type: color, doc: The colour of the letters. }
      align: { type: TextAlign, doc: "Whether each line starts at, is centred on or ends at the position." }
      baseline: { type: TextBaseline, doc: Which height of the text lies at the position. }
      wrap_width: { type: float, min: 0, doc: "Lines are broken to fit this width, in logical units. 0 breaks none." }
      line_spacing: { type: float, min: 0, doc: "Multiplies the distance from one line to the next. 0 counts as 1." }
      outline_width: { type: float, min: 0, doc: "How far an outline reaches past the letters, in logical units." }
      outline_color: { type: color, default: "#000000", doc: The colour of the outline. }
      weight:
        type: int
        min: 0
        max: 1000
        doc: "How heavy a variable font is: 400 is regular and 700 bold. 0 counts as 400. Other fonts have one weight."

classes:
  ScreenComponent:
    extends: RenderComponent
    abstract: true
    doc: >-
      Drawn over the world. The x and y of its world position are logical units from the top left; its roll turns it
      clockwise, and its scale sizes it.
    fields:
      screen_anchor:
        type: vec2
        doc: "The point of the picture that it moves with when that grows to fill the window, from [0, 0] to [1, 1]."
      seat: { type: int, default: -1, min: -1, max: 15, doc: "In a networked game, the one seat that sees it. -1 is all." }

  SpriteComponent:
    extends: ScreenComponent
    doc: A texture, or a part of one.
    fields:
      texture: { type: texture, doc: The texture asset to draw. Nothing is drawn until it is loaded. }
      region: { type: vec4, doc: "x, y, width and height in the texture's pixels. All zeros is the whole." }
      size: { type: vec2, doc: In logical units. All zeros is the region's own. }
      anchor: { type: vec2, default: [0.5, 0.5], doc: "Which point lies at the position, from [0, 0] to [1, 1]." }
      tint: { type: color, doc: Multiplies the texture's colour and alpha. }
      pixelated: { type: bool, doc: Enlarges pixels as squares rather than smoothly. }

  ShapeComponent:
    extends: ScreenComponent
    doc: A rectangle, a circle or a polygon.
    fields:
      figure: { type: Figure, doc: The outline that it draws. }
      anchor: { type: vec2, default: [0.5, 0.5], doc: Which point of a rectangle lies at the position. }
      paint: { type: Paint, doc: Its fill and its stroke. }

  TextComponent:
    extends: ScreenComponent
    doc: UTF-8 text, of one line or several.
    fields:
      text: { type: string, doc: What it says. A newline starts another line. }
      style: { type: TextStyle, doc: "Its font, size, colour, alignment, wrapping and outline." }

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
