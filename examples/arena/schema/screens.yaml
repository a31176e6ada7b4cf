classes:
  Scoreboard:
    extends: CanvasComponent
    doc: The career's table, hanging from its top left corner.
    fields:
      row: { type: vec2, default: [200, 28] }
    overrides: [draw]

  NameTags:
    extends: CanvasComponent
    doc: A name and a health bar over each fighter that its Hud's fighter can see.
    overrides: [draw]

  Hud:
    extends: Actor
    doc: Shows the match as the watched fighter sees it, and has the camera follow that fighter.
    fields:
      place: { type: int, doc: "Of the roster. In a networked game, each person has a Hud." }
      watched: ref<Fighter>
      player: { type: ref<Contender>, doc: Whose fighter that is. }
    components:
      name_tags: { type: NameTags }
      wound:
        type: ShapeComponent
        figure: { kind: rect, size: [1280, 720] }
        anchor: [0, 0]
        paint: { fill: "#ff203050" }
        opacity: 0
      crosshair: { type: SpriteComponent, texture: crosshair, size: [40, 40], offset: { position: [640, 360, 0] } }
      plate:
        type: ShapeComponent
        figure: { kind: rect, size: [340, 52], corner_radius: 8 }
        anchor: [0, 0.5]
        paint: { fill: "#0b0f1ec0" }
        offset: { position: [24, 670, 0] }
      health:
        type: TextComponent
        style: { size: 28, align: right, baseline: middle }
        offset: { position: [94, 670, 0] }
      health_bar:
        type: ShapeComponent
        figure: { kind: rect, size: [240, 16], corner_radius: 3 }
        anchor: [0, 0.5]
        offset: { position: [108, 670, 0] }
      overdrive:
        type: TextComponent
        style: { size: 20, color: "#ffa630", baseline: bottom }
        offset: { position: [26, 636, 0] }
      goal: { type: TextComponent, style: { size: 15, align: right }, offset: { position: [1256, 20, 0] } }
      table: { type: Scoreboard, offset: { position: [1056, 44, 0] } }
      news: { type: TextComponent, style: { size: 19 }, offset: { position: [24, 20, 0] } }
      banner:
        type: TextComponent
        style: { size: 46, align: center, baseline: middle }
        offset: { position: [640, 170, 0] }
      hint:
        type: TextComponent
        text: DEMO  ·  Enter to play  ·  Esc for the title
        style: { size: 17, align: right, baseline: middle }
        offset: { position: [1256, 684, 0] }
    overrides: [tick]
    listens: [PossessionChanged, Damaged, Fragged, Announced]

events:
  Announced: { fields: { text: string, color: color } }
