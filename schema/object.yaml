# The framework's own classes are written in the language that games use, plus a few keys of their own:
# docs/architecture.md lists them. A name under `reserved` may not be redeclared by a game; every other
# one yields to a game's. A released name must never become reserved.
reserved: [GameInstance, WorldOpening, WorldClosed, WorldOpened]

enums:
  EndPlayReason:
    doc: Why an object stops playing.
    prefix: END
    values:
      - { name: destroyed, doc: "The game destroyed, detached or removed it, or the actor that it belongs to." }
      - { name: level_closed, doc: "Its level is closing, because another is opening or the engine is being destroyed." }

classes:
  Object:
    doc: What every actor, component, controller, mode, state and instance is.
    abstract: true
    reserved: [world, construct, restored, release_transients, begin_play, tick, end_play]
    fields:
      class:
        c_type: const TrClass *
        transient: true
        private: true
        doc: The descriptor of the class that it really is.
      world:
        c_type: TrWorld *
        transient: true
        readonly: true
        doc: NULL during construct, and for the instance while no level is open.
      handle: { type: uint64, transient: true, private: true, doc: Its serial number and reference slot. }
      order:
        type: uint32
        transient: true
        private: true
        doc: An actor's row in the world's list, or a component's attachment number.
      stage: { type: uint8, private: true, doc: "New, begun or ended." }
      flags:
        type: uint8
        private: true
        doc: "The engine's TR_FLAG bits, such as whether a component has been detached."
      alive: { type: bool, default: true, readonly: true, doc: "False once destroyed, detached or removed." }
    methods:
      construct: { chained: true, empty: true, doc: "Runs after the defaults, for each class from the base down." }
      restored: { empty: true, doc: Rebuilds transient fields after a load or a rollback. }
      release_transients: { empty: true, doc: Frees transient fields before a load or a rollback. }
      begin_play: { empty: true, doc: "Runs once, when the object enters play." }
      tick: { params: { dt: float }, empty: true, doc: Runs each frame with its length in seconds. }
      late_tick:
        params: { dt: float }
        empty: true
        doc: "Runs each frame after collision and the mode's tick, when the rest has finished moving."
      end_play: { params: { reason: EndPlayReason }, empty: true, doc: Runs once for each begin_play. }

  GameInstance:
    extends: Object
    root: true
    doc: The one object that outlives a level.
    never: [begin_play, tick, late_tick, end_play]
    reserved: [initialize, world_opened, world_closing, shutdown]
    fields:
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
    methods:
      initialize: { empty: true, doc: "Runs once, before the start level opens." }
      world_opened:
        params: { world: { c_type: TrWorld * } }
        empty: true
        doc: Runs when everything in a new level has begun play.
      world_closing:
        params: { world: { c_type: TrWorld * } }
        empty: true
        doc: Runs while everything in the old level can still be read.
      shutdown: { empty: true, doc: "Runs last, when the engine is destroyed." }

events:
  WorldOpening:
    doc: A level is about to open. The old one, if any, is still whole.
    fields:
      from: { type: level, doc: "The level that is about to close, or none if this is the first." }
      to: { type: level, doc: The level that is about to open. }
  WorldClosed:
    doc: Everything in a level has ended play.
    fields:
      level: { type: level, doc: The level that has closed. }
  WorldOpened:
    doc: Everything in a level has begun play.
    fields:
      level: { type: level, doc: The level that is now open. }
