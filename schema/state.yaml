# The engine's own state. The snapshot, the hash, the save and the load all follow from these structs, and a field that
# a file lacks takes its default. A transient field goes back with a snapshot, and is in neither a save nor the hash.
structs:
  EngineState:
    private: true
    doc: The kernel's state that outlasts a level.
    fields:
      seed: { type: uint64, doc: Of every level's random numbers. }
      frame: { type: uint64, doc: Frames run so far. }
      time: { type: double, doc: "Seconds run so far, paused or not." }
      levels_opened: { type: uint64, doc: So that a level which is played twice gets other random numbers. }
      next_serial: { type: uint64, default: 1, doc: The serial number of the next object. }
      last_timer: { type: uint64, doc: The serial number of the newest timer. }
      spoiled: { type: bool, transient: true, doc: The frame that led to this state failed. }

  WorldState:
    private: true
    doc: The kernel's state that each level starts afresh.
    fields:
      level: { type: level, doc: The level that is open. }
      time: { type: double, doc: "Seconds that it has run, pauses aside." }
      paused: { type: bool, doc: As last asked; a frame reads it once. }
      random: { type: uint64, doc: Where its random numbers have got to. }
      last_id: { type: uint64, doc: The id of the newest actor. }
      seats: { type: uint32, count: 16, doc: "For each seat, one more than its player's index; 0 if it is free." }
      announced: { type: bool, transient: true, doc: WorldOpened has been emitted. }

  TimerTimes:
    private: true
    doc: When a timer fires.
    fields:
      deadline: { type: double, doc: In world time. }
      period: { type: double, doc: The seconds that it was set with. }
      repeats: { type: bool, doc: It is set again each time. }

  LoadedAsset:
    private: true
    doc: A file that is loaded. One of the first three names it.
    fields:
      texture: { type: texture, doc: If it is an image. }
      model: { type: model, doc: If it is a model. }
      font: { type: font, doc: If it is a font. }
      lasting: { type: bool, doc: It outlives the level. }

  AssetsState:
    private: true
    doc: The assets system's state.
    fields:
      loaded: { type: list<LoadedAsset>, doc: In no order. }

  HeldAction:
    private: true
    doc: An action that is not at rest.
    fields:
      seat: { type: uint32, doc: Whose it is. }
      action: { type: action, doc: Which it is. }
      value: { type: float, doc: In the last frame. }
      injected: { type: float, doc: By tr_engine_inject_action. }
      taken: { type: bool, doc: A menu keeps it from the game until it comes to rest. }

  HeldGamepad:
    private: true
    doc: A gamepad that is not at rest.
    fields:
      seat: { type: uint32, doc: Whose it is. }
      buttons: { type: uint32, doc: Bit n is the TrGamepadControl n. }
      left_stick: { type: vec2, doc: Before the dead zone. }
      right_stick: { type: vec2, doc: Before the dead zone. }
      left_trigger: { type: float, doc: From 0 to 1. }
      right_trigger: { type: float, doc: From 0 to 1. }

  HeldFinger:
    private: true
    doc: A finger that is down.
    fields:
      id: { type: int, doc: As the host numbers it. }
      holds: { type: int, doc: "A TrTouchControl, or -1 for the pointer, or -2 for nothing." }
      point: { type: vec2, doc: In logical units. }

  HeldMouse:
    private: true
    doc: The mouse of one seat of a networked game.
    fields:
      pointer: { type: vec2, doc: In logical units. }
      buttons: { type: uint32, doc: Bit n is the TrMouseButton n. }
      taken: { type: uint32, doc: The buttons that a menu keeps from the game until they come up. }

  InputState:
    private: true
    doc: What is held between frames.
    fields:
      pointer: { type: vec2, doc: In logical units. }
      buttons: { type: uint32, doc: Bit n is the TrMouseButton n. }
      buttons_seen: { type: uint32, doc: "The same, in the last frame." }
      cursor_captured: { type: bool, doc: As the game last asked. }
      keys: { type: list<int>, doc: Each TrKey that is down. }
      gamepads: { type: list<HeldGamepad>, doc: By seat. }
      actions: { type: list<HeldAction>, doc: By seat. }
      fingers: { type: list<HeldFinger>, doc: In the order that they landed. }
      buttons_taken: { type: uint32, doc: The mouse buttons that a menu keeps from the game until they come up. }
      screen: { type: vec2, doc: "The picture's size in logical units, or zeros for the game's own." }
      connected: { type: uint32, doc: "In a networked game, bit n is set if a peer is at seat n." }
      greeted: { type: uint32, doc: The connected seats that the mode has been told of. }
      captured: { type: uint32, doc: The seats whose cursor the game has captured. }
      mice: { type: list<HeldMouse>, doc: By seat. }

  ViewState:
    private: true
    doc: The view system's state.
    fields:
      camera: { type: Camera, doc: Each level starts with a new one. }

  SeatCamerasState:
    private: true
    doc: Each seat's camera in a networked game.
    fields:
      cameras: { type: Camera, count: 8, doc: By seat. }
      own: { type: uint32, doc: "Bit n is set if seat n's has been moved by itself. Any other is a copy of the world's." }
      guests: { type: uint32, doc: "The seats past 0 whose player came of player_joined, and not of the game's own plan." }

  VoiceSlot:
    private: true
    doc: A voice keeps its slot past its end until another needs it, so that a device which runs behind can finish it.
    fields:
      id: { type: uint64, doc: 0 in a free slot. }
      frame: { type: uint64, doc: The one in which it began. }
      played: { type: double, doc: Seconds of the cue gone by; it counts on past the end. }
      cue: { type: cue, doc: What it plays. }
      gain: { type: float, doc: Multiplies the cue's. }
      pitch: { type: float, doc: Multiplies its speed. }
      position: { type: vec3, doc: "In the world, if it is placed." }
      placed: { type: bool, doc: It is heard from its position. }
      looping: { type: bool, doc: It starts again at its end. }
      skipped: { type: float, doc: Seconds of the cue that it began after. }
      following: { type: bool, doc: It keeps to the position of an actor. }
      followed: { type: ref<Actor>, doc: That actor. }
      fade_to: { type: float, doc: The gain that it is fading to. }
      fade_left: { type: float, doc: The seconds until it gets there; 0 if it is not fading. }
      faded_out: { type: float, doc: "The part of its gain that fading out has taken, from 0 to 1." }
      fade_out_left: { type: float, doc: The seconds until it stops; 0 if it is not fading out. }
      heard_by: { type: int, doc: "One more than the only seat that hears it; 0 if all do." }

  SoundState:
    private: true
    doc: The sound system's state. Nothing in it depends on a device.
    fields:
      last_voice: { type: uint64, doc: The id of the newest voice. }
      time: { type: double, transient: true, doc: "The engine's, when the voices last advanced." }
      voices: { type: VoiceSlot, count: 256, doc: In no order. }
      listener: { type: ref<Actor>, doc: "Who hears, in place of the camera." }
      listener_faces_as_camera: { type: bool, doc: The listener's left and right are the camera's. }

  ParentLink:
    private: true
    doc: One actor that follows another.
    fields:
      child: { type: ref<Actor>, doc: None once it has been let go. }
      parent: { type: ref<Actor>, doc: What it follows. }
      relative: { type: transform, doc: "The child, in the parent's space." }
      child_was: { type: transform, doc: "The child's transform when it last followed. Any change since is the game's." }
      parent_was: { type: transform, doc: The parent's transform then. }

  ParentsState:
    private: true
    doc: The parents system's state.
    fields:
      links: { type: list<ParentLink>, doc: In the order that they were made. }

  OpenOverlap:
    private: true
    doc: Two colliders whose overlap has begun and has not ended.
    fields:
      a: { type: ColliderComponent, doc: Of the earlier actor. }
      b: { type: ColliderComponent, doc: Of the later actor. }

  CollisionState:
    private: true
    doc: The collision system's state.
    fields:
      overlaps: { type: list<OpenOverlap>, doc: In the order of their reports. }

  HistoryState:
    private: true
    doc: "A game asks for its history in initialize, which a load does not run."
    fields:
      length: { type: uint32, doc: As given to tr_engine_keep_history. }
