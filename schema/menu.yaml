enums:
  MenuItemKind:
    doc: What an item of a menu is.
    prefix: MENU
    values:
      - { name: button, doc: Is pressed. }
      - { name: label, doc: "Shows its text, wrapped to fit. With none it is a gap." }
      - { name: toggle, doc: Is on or off. }
      - { name: slider, doc: Has a value from min to max. }
      - { name: choice, doc: Has one of its options selected. }
      - { name: text_field, doc: Holds a line that the player types. }
      - { name: binding, doc: "Shows an action's controls, and changes them." }
      - { name: row, doc: Holds items side by side. }
      - { name: column, doc: Holds items one above another. }
  MenuCommand:
    doc: What a button does by itself.
    prefix: DOES
    values:
      - { name: nothing, doc: The game answers its ButtonPressed. }
      - { name: back, doc: Closes its menu. Escape and a gamepad's B press it too. }
      - { name: close, doc: Closes every modal menu. }
      - { name: save, doc: "Closes every modal menu, and saves the game to its file." }
      - { name: load, doc: Loads the game from its file. It is disabled while there is none. }
      - { name: reset_bindings, doc: Gives every action the schema's controls again. }
      - { name: quit, doc: "Ends the game; in a networked one, for the player who presses it." }
      - { name: host, doc: "Hosts a game, from the settings host_address, players and password. Its level opens once all are there." }
      - { name: join, doc: "Joins a game, from the settings join_address and password." }
      - { name: leave, doc: "Stops waiting, or leaves a networked game. Its level opens for that player alone." }
  MenuSetting:
    doc: One of the player's settings that an item shows and changes.
    prefix: SETTING
    values:
      - { name: none, doc: No setting. }
      - { name: volume, doc: "For a slider: the volume of everything." }
      - { name: muted, doc: "For a toggle: whether all sound is off." }
      - { name: full_screen, doc: "For a toggle: whether the window fills the screen." }
      - { name: vsync, doc: "For a toggle: whether pictures wait for the display." }
      - { name: host_address, doc: "For a text field: the [ADDRESS:]PORT to host at." }
      - { name: join_address, doc: "For a text field: the ADDRESS:PORT to join." }
      - { name: password, doc: "For a text field: the password to host with, or the password or code to join with." }
      - { name: players, doc: "For a slider: how many players a host waits for." }
  MenuDevice:
    doc: Which controls a binding row shows and takes.
    prefix: REBIND
    values:
      - { name: any, doc: All of them. A new control replaces those of its own device. }
      - { name: keyboard, doc: Keys and mouse buttons. }
      - { name: gamepad, doc: A gamepad's controls. }
  MenuAnchor:
    doc: Where on the screen a menu lies.
    prefix: ANCHOR
    values:
      - { name: top_left, doc: In that corner. }
      - { name: top, doc: At the middle of that edge. }
      - { name: top_right, doc: In that corner. }
      - { name: left, doc: At the middle of that edge. }
      - { name: center, doc: In the middle. }
      - { name: right, doc: At the middle of that edge. }
      - { name: bottom_left, doc: In that corner. }
      - { name: bottom, doc: At the middle of that edge. }
      - { name: bottom_right, doc: In that corner. }

structs:
  MenuTheme:
    doc: How every menu looks and sounds. A game sets it as game.menu_theme.
    fields:
      font: { type: font, doc: "Without one, the built-in font." }
      text_size: { type: float, default: 22, min: 1, max: 1000, doc: In logical units. The sizes of items follow it. }
      title_size: { type: float, default: 40, min: 1, max: 1000, doc: Of a menu's title. }
      padding: { type: float, default: 28, min: 0, max: 1000, doc: Between a panel's edge and its items. }
      gap: { type: float, default: 8, min: 0, max: 1000, doc: Between items. }
      corner_radius: { type: float, default: 10, min: 0, doc: Of an item. A panel's is larger. }
      text: { type: color, default: "#eef2fa", doc: The colour of letters. }
      accent: { type: color, default: "#5cc8ff", doc: "Marks the focus, and fills toggles and sliders." }
      on_accent: { type: color, default: "#0b1220", doc: The colour of letters on the accent. }
      item: { type: color, default: "#252e45", doc: Behind an item. }
      panel: { type: color, default: "#131929f5", doc: Behind a menu. }
      backdrop: { type: color, default: "#04060c90", doc: Over the whole picture behind a menu that pauses. }
      listening: { type: string, default: Press a control, doc: What a binding row says while it waits. }
      move_cue: { type: cue, doc: Plays when the focus moves or a value steps. }
      press_cue: { type: cue, doc: "Plays when an item is pressed, or a menu is left." }

  MenuItem:
    doc: One part of a menu. Each kind uses only the fields that speak of it.
    fields:
      kind: { type: MenuItemKind, doc: What it is. }
      text: { type: string, doc: Its caption. }
      tag: { type: tag, doc: "Names it, in its events and for tr_menu_item." }
      number: { type: int, doc: "Comes with its events, to tell apart the items of one tag." }
      hidden: { type: bool, doc: On leaves it out of the menu. }
      disabled: { type: bool, doc: "On dims it, and what it holds, and keeps the focus away." }
      size: { type: vec2, min: 0, doc: "Its width and height; 0 fits what it holds. A row or a column that is too small scrolls." }
      text_size: { type: float, min: 0, doc: Of a label or a button. 0 is the theme's. }
      align: { type: TextAlign, default: center, doc: Of a label's or a button's text. }
      items: { type: list<MenuItem>, doc: What a row or a column holds. }
      does: { type: MenuCommand, doc: What a button does by itself. }
      opens: { type: class<Menu>, doc: The menu that a button opens. }
      level: { type: level, doc: The level that a button opens. }
      file: { type: string, doc: "What a button saves or loads. Without one, user://game.save." }
      field: { type: string, doc: "The field of the instance that a toggle, slider, choice or text field shows and changes." }
      setting: { type: MenuSetting, doc: "The setting that a toggle, a slider or a text field shows and changes." }
      bus: { type: string, doc: The bus whose volume a slider shows and changes. }
      on: { type: bool, doc: "A toggle's state, unless it is tied." }
      value: { type: float, doc: "A slider's value, unless it is tied." }
      min: { type: float, doc: A slider's value at its left end. }
      max: { type: float, default: 1, doc: A slider's value at its right end. }
      step: { type: float, min: 0, doc: "What a slider moves by. 0 is a twentieth of its range, or 1 for a whole-number field." }
      options: { type: list<string>, doc: "A choice's captions. One that is tied to an enum has its names, unless given." }
      selected: { type: int, doc: "Which option a choice is at, from 0, unless it is tied." }
      typed: { type: string, doc: "What a text field holds, unless it is tied." }
      max_length: { type: int, default: 32, min: 1, max: 4096, doc: "Of a text field, in code points." }
      action: { type: action, doc: The action that a binding row changes. }
      seat: { type: int, default: -1, min: -1, max: 15, doc: Whose bindings those are. -1 is every seat's. }
      device: { type: MenuDevice, doc: Which controls a binding row shows and takes. }
      scroll: { type: float, private: true, doc: How far a row or a column has scrolled. }
      file_missing: { type: bool, private: true, doc: A button has nothing to load. }

  MenuGrip:
    private: true
    doc: What the player is in the middle of. An item is named by its place in a walk of the menu, of which the menu is 0.
    fields:
      awake: { type: bool, doc: It had the last frame's input. }
      focus: { type: int, doc: "The item with the focus, or 0." }
      pointer: { type: vec2, doc: Where the pointer was in the last frame. }
      holding: { type: bool, doc: The left button went down on the menu and is still down. }
      held: { type: int, doc: The item that it went down on. }
      held_at: { type: vec2, doc: Where it went down. }
      scroller: { type: int, default: -1, doc: "The item that it is scrolling, or -1." }
      on_bar: { type: bool, doc: It went down on that one's scroll bar. }
      repeating: { type: int, doc: The key or direction that is held. }
      repeat_in: { type: float, doc: The seconds until that repeats. }
      editing: { type: bool, doc: The focus is a text field that is being typed in. }
      after_caret: { type: int, doc: How many of its bytes follow the caret. }
      keyboard: { type: bool, doc: The keyboard on the screen is shown. }
      key: { type: int, doc: The key of it that has the focus. }
      shifted: { type: bool, doc: It shows capitals. }
      listening: { type: float, doc: The seconds that a binding row will still wait for a control. }
      seat: { type: int, doc: "In a networked game, the seat that worked it last." }

classes:
  MenuComponent:
    extends: CanvasComponent
    doc: Draws the Menu that it belongs to.
    defaults: { layer: 1000 }
    overrides: [draw]
    listens: [SaveFinished]

  Menu:
    extends: Actor
    doc: A panel of items. Spawning it opens it, and destroying it closes it.
    fields:
      title: { type: string, doc: Stands above the items. }
      items: { type: list<MenuItem>, doc: From the top down. }
      anchor: { type: MenuAnchor, default: center, doc: Where on the screen it lies. }
      margin: { type: vec2, default: [24, 24], min: 0, doc: What it keeps clear of the screen's edges. }
      size: { type: vec2, min: 0, doc: "Its width and height; 0 fits what it holds. It scrolls if that or the screen is too small." }
      panel: { type: bool, default: true, doc: "Off leaves out the panel and its padding." }
      modal:
        type: bool
        default: true
        doc: "On, it hides the other menus and takes all input. Off, it takes only the pointer, while that is over it."
      pauses: { type: bool, doc: On pauses the world while it is open. }
      grip: { type: MenuGrip, private: true, doc: What the player is in the middle of. }
      scroll: { type: float, private: true, doc: How far it has scrolled. }
      dismissible: { type: bool, private: true, doc: "A button or the pause key opened it, so Escape closes it." }
      holds_pause: { type: bool, private: true, doc: The world is paused on its account. }
      unsaved: { type: bool, private: true, doc: It has changed a local field since the instance was saved. }
    components:
      view: { type: MenuComponent, doc: "Its layer and opacity. While this is not visible, the menu is as good as closed." }

events:
  ButtonPressed:
    doc: A button has been pressed. What it does by itself comes next.
    fields:
      menu: &menu { type: Menu, doc: The menu that holds the item. }
      tag: &tag { type: tag, doc: The item's tag. }
      number: &number { type: int, doc: The item's number. }
      seat: &seat { type: int, doc: "In a networked game, the seat that did it; otherwise 0." }
  ToggleChanged:
    doc: The player has flipped a toggle.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      on: { type: bool, doc: Its new state. }
      seat: *seat
  SliderChanged:
    doc: The player has moved a slider.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      value: { type: float, doc: Its new value. }
      seat: *seat
  ChoiceChanged:
    doc: The player has selected another option.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      selected: { type: int, doc: "Which, from 0." }
      seat: *seat
  TextChanged:
    doc: The player has typed or erased in a text field.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      text: { type: string, doc: All that it holds now. }
      seat: *seat
  TextSubmitted:
    doc: The player has pressed Enter in a text field, or Done on the screen's keyboard.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      text: { type: string, doc: All that it holds. }
      seat: *seat
  BindingChanged:
    doc: The player has given an action another control in a binding row.
    fields:
      menu: *menu
      tag: *tag
      number: *number
      action: { type: action, doc: The action. }
      seat: *seat
