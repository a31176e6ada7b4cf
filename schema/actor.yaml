reserved: [Actor, Pawn, Component, ActorSpawned, ActorDestroyed]

classes:
  Actor:
    extends: Object
    root: true
    doc: A thing in the world.
    reserved: [alive, id, transform, tick_enabled, tick_when_paused, hit, overlap_begin, overlap_end]
    fields: # With Object's, the first four fill one cache line, and the next line holds all that a tick needs.
      engine:
        c_type: TrEngine *
        transient: true
        readonly: true
        doc: "The engine that runs it, for the tr_engine functions."
      id: { type: uint64, readonly: true, doc: "Counts from 1 in spawn order; 0 until spawned." }
      attached:
        c_type: struct TrAttachedList *
        transient: true
        private: true
        doc: The components attached at run time.
      first_tags:
        type: uint64
        transient: true
        private: true
        doc: A bit for each of the game's first 64 tags. The rest follow the actor.
      transform: { type: transform, doc: In world space. }
      tick_enabled: { type: bool, default: true, doc: Off skips the actor and its components. }
      tick_when_paused: { type: bool, doc: On ticks the actor and its components in a paused world. }
      irregular:
        type: bool
        transient: true
        private: true
        doc: Set once it is dead or has gained or lost a component. While it is off, a tick checks for neither.
    methods:
      hit:
        params: &contact { contact: { c_type: const TrContact * } }
        empty: true
        doc: One of its colliders intersects one that it blocks or is blocked by. Runs every frame.
      overlap_begin: { params: *contact, empty: true, doc: One of its colliders has started to overlap another. }
      overlap_end: { params: *contact, empty: true, doc: Runs once for each overlap_begin. }

  Pawn:
    extends: Actor
    doc: An actor that a controller can drive.
    reserved: [controller, possessed_by, unpossessed]
    fields:
      controller: { type: Controller, readonly: true, doc: "Who drives it, or NULL." }
      last_holder: { type: Controller, private: true, doc: Who held it when it was destroyed. }
    methods:
      possessed_by: { params: { controller: Controller }, empty: true, doc: A controller has taken the pawn. }
      unpossessed: { empty: true, doc: Its controller has let go. }

  Component:
    extends: Object
    root: true
    doc: One piece of an actor.
    reserved: [actor, enabled, offset]
    fields: # What a tick reads comes last, next to the subclass's fields.
      offset: { type: transform, doc: Relative to the actor. }
      actor: { type: Actor, readonly: true, doc: The actor that it belongs to. }
      enabled: { type: bool, default: true, doc: "Off, it neither ticks, draws nor collides." }

events:
  ActorSpawned:
    doc: An actor has joined the world and is about to begin play.
    fields:
      actor: { type: Actor, doc: The new actor. Its begin_play has not run yet. }
  ActorDestroyed:
    doc: A destroyed actor has ended play.
    fields:
      actor: { type: Actor, doc: The dead actor. Its fields can still be read while the event is handled. }
