reserved: [Controller, PlayerController, AIController, GameMode, GameState, PlayerState, PossessionChanged, MatchPhase]

enums:
  Phase:
    doc: How far a match has come.
    values: [waiting, playing, over]

classes:
  Controller:
    extends: Object
    root: true
    abstract: true
    doc: Decides what a pawn does, and outlives it.
    reserved: [pawn, player_state, tick_when_paused]
    fields:
      engine: { c_type: TrEngine *, transient: true, readonly: true }
      pawn: { type: Pawn, readonly: true, doc: "What it drives, or NULL." }
      player_state: { type: PlayerState, readonly: true }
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
    never: [tick]
    reserved: [index, name, score]
    fields:
      engine: { c_type: TrEngine *, transient: true, readonly: true }
      index: { type: int, readonly: true, doc: Unique among the match's players and bots. }
      name: string
      score: int

  GameState:
    extends: Object
    root: true
    doc: The figures of a match that any object may read.
    never: [tick]
    reserved: [phase, elapsed]
    fields:
      engine: { c_type: TrEngine *, transient: true, readonly: true }
      phase: { type: Phase, readonly: true }
      elapsed: { type: double, readonly: true, doc: Seconds of world time spent in the playing phase. }

  GameMode:
    extends: Object
    root: true
    doc: The rules of a match.
    reserved:
      [phase, options, game_state_class, player_state_class, player_controller_class, pawn_class, spawn_point, pawn_died]
    fields:
      engine: { c_type: TrEngine *, transient: true, readonly: true }
      state: { type: GameState, readonly: true }
      phase: { type: Phase, readonly: true, doc: Changed by tr_game_mode_set_phase alone. }
      game_state_class: { type: class<GameState>, default: GameState }
      player_state_class: { type: class<PlayerState>, default: PlayerState }
      player_controller_class: { type: class<PlayerController>, default: PlayerController }
      pawn_class: { type: class<Pawn>, doc: "Without one, players and bots get no pawn." }
    methods:
      spawn_point:
        params: { controller: Controller }
        returns: transform
        doc: Where a controller's next pawn appears. The base version gives the pawn class's default transform.
      pawn_died:
        params: { controller: Controller, pawn: Pawn }
        empty: true
        doc: A pawn that was destroyed while possessed has ended play.

events:
  PossessionChanged:
    doc: A controller has taken a pawn, or let one go.
    fields:
      controller: Controller
      pawn: { type: Pawn, doc: "The pawn taken, or NULL." }
      previous: { type: Pawn, doc: "The pawn let go, or NULL." }
  MatchPhase:
    doc: The match has moved to another phase.
    fields: { phase: Phase, previous: Phase }
