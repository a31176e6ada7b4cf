reserved: [Controller, PlayerController, AIController, GameMode, GameState, PlayerState, PossessionChanged, MatchPhase]

enums:
  Phase:
    doc: How far a match has come.
    values:
      - { name: waiting, doc: The match has not started. It stays so until the mode changes the phase. }
      - { name: playing, doc: "The match is under way, and the game state's elapsed time counts up." }
      - { name: over, doc: "The match has ended. Actors still tick, but the elapsed time stands still." }

classes:
  Controller:
    extends: Object
    root: true
    abstract: true
    doc: Decides what a pawn does, and outlives it.
    reserved: [pawn, player_state, tick_when_paused]
    fields:
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
      pawn: { type: Pawn, readonly: true, doc: "What it drives, or NULL." }
      player_state: { type: PlayerState, readonly: true, doc: The record of the player or bot that it plays for. }
      tick_when_paused: { type: bool, doc: On ticks it in a paused world. }

  PlayerController:
    extends: Controller
    doc: A person's controller, and the only reader of input.
    reserved: [input]
    fields:
      input: { c_type: TrInput *, transient: true, readonly: true, doc: What the tr_input functions read. }

  AIController:
    extends: Controller
    doc: A bot's controller.

  PlayerState:
    extends: Object
    root: true
    doc: The record of one player or bot, kept across respawns.
    never: [tick, late_tick]
    reserved: [index, name, score]
    fields:
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
      index: { type: int, readonly: true, doc: Unique among the match's players and bots. }
      name:
        type: string
        doc: "What to call the player. Unless one is given it is Player 1 or Bot 1 for index 0, and so on."
      score: { type: int, doc: For the game to count in. The engine never changes it. }

  GameState:
    extends: Object
    root: true
    doc: The figures of a match that any object may read.
    never: [tick, late_tick]
    reserved: [phase, elapsed]
    fields:
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
      phase: { type: Phase, readonly: true, doc: How far the match has come. It is always the same as the mode's. }
      elapsed: { type: double, readonly: true, doc: Seconds of world time spent in the playing phase. }

  GameMode:
    extends: Object
    root: true
    doc: The rules of a match.
    reserved:
      [phase, options, game_state_class, player_state_class, player_controller_class, pawn_class, spawn_point, pawn_died]
    fields:
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
      state: { type: GameState, readonly: true, doc: "The match's game state, which is built with the mode." }
      phase: { type: Phase, readonly: true, doc: Changed by tr_game_mode_set_phase alone. }
      game_state_class:
        type: class<GameState>
        default: GameState
        doc: The class of the game state that is built when the level opens.
      player_state_class:
        type: class<PlayerState>
        default: PlayerState
        doc: The class of the record that each new player or bot gets.
      player_controller_class:
        type: class<PlayerController>
        default: PlayerController
        doc: The class of the controller that each new player gets.
      pawn_class: { type: class<Pawn>, doc: "Without one, players and bots get no pawn." }
      pause_menu: { type: class<Menu>, doc: "The menu that Escape or a gamepad's Start opens, with the world paused. In a networked game it is the opener's own, and pauses nothing." }
      pause_action: { type: action, doc: "Opens the pause menu in place of those two, from any seat." }
    methods:
      spawn_point:
        params: { controller: Controller }
        returns: transform
        doc: Where a controller's next pawn appears. The base version gives the pawn class's default transform.
      pawn_died:
        params: { controller: Controller, pawn: Pawn }
        empty: true
        doc: A pawn that was destroyed while possessed has ended play.
      player_joined:
        params: { seat: int }
        doc: >-
          In a networked game, runs for each connected seat that has no player, once the mode has begun play and
          whenever someone joins. The base version adds a player on that seat.
      player_left:
        params: { seat: int }
        empty: true
        doc: The peer at a seat has gone. Unless this removes its player, that stands at rest until the seat is taken again.

events:
  PossessionChanged:
    doc: A controller has taken a pawn, or let one go.
    fields:
      controller: { type: Controller, doc: The controller whose pawn has changed. }
      pawn: { type: Pawn, doc: "The pawn taken, or NULL." }
      previous: { type: Pawn, doc: "The pawn let go, or NULL." }
  MatchPhase:
    doc: The match has moved to another phase.
    fields:
      phase: { type: Phase, doc: The phase that the match is in now. }
      previous: { type: Phase, doc: The phase that it has left. }
