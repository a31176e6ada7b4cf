unions:
  EmitterShape:
    doc: "Where particles are born, in the emitter's own space."
    point:
      doc: At the component.
    sphere:
      doc: Anywhere in a ball.
      radius: { type: float, default: 0.5, min: 0, doc: From its centre to its surface. }
    box:
      doc: Anywhere in a box centred on the component.
      size: { type: vec3, default: [1, 1, 1], doc: "Its whole length along X, Y and Z." }
    disc:
      doc: Anywhere on a flat disc that faces +Y.
      radius: { type: float, default: 0.5, min: 0, doc: From its centre to its rim. }

structs:
  ParticleRun:
    private: true
    doc: Particles that were born at even steps of time along a straight line. A burst has no length of either kind.
    fields:
      first_birth: { type: double, doc: In world time. }
      last_birth: { type: double, doc: In world time. }
      number: { type: uint32, doc: "Of the first, from which the rest count on. All that varies follows from it." }
      count: { type: uint32, doc: How many there are. }
      first_position: { type: vec3, doc: Where the first was born. }
      last_position: { type: vec3, doc: Where the last was born. }
      first_rotation: { type: quat, doc: How the emitter was turned for the first. }
      last_rotation: { type: quat, doc: How it was turned for the last. }
      drift: { type: float, doc: The farthest that joining runs can have moved one of them. }

classes:
  EmitterComponent:
    extends: RenderComponent
    doc: Throws out particles, which are unlit squares that face the camera. It needs a rate or a burst.
    fields:
      emitting: { type: bool, default: true, doc: "Off lets those in flight finish. On again starts afresh, with its burst." }
      rate: { type: float, min: 0, doc: Particles in each second. }
      burst: { type: uint32, doc: Particles that are born together when it starts. }
      burst_interval: { type: float, min: 0, doc: Seconds until the burst comes again; 0 is never. }
      duration: { type: float, min: 0, doc: Seconds after which it turns emitting off; 0 is never. }
      prewarm: { type: bool, doc: "Starts as if its rate had been running for a whole life, as for snow." }
      destroy_when_done: { type: bool, doc: Destroys the actor once its emitters have no particles in flight or to come. }
      lingers: { type: bool, doc: "When it is destroyed or detached, a new actor keeps its particles until they end." }
      carries: { type: bool, doc: "Particles move and turn with the emitter, instead of being left behind." }
      life: { type: float, default: 1, min: 0, doc: Seconds that a particle lasts. }
      life_variation: { type: float, min: 0, max: 1, doc: The largest share of its life that a particle may lack. }
      shape: { type: EmitterShape, doc: Where particles are born. }
      direction: { type: vec3, default: [0, 1, 0], doc: "Which way they fly, in the emitter's own space." }
      spread:
        type: float
        default: 3.1415926
        unit: radians
        min: 0
        max: 180 deg
        doc: Radians by which they may stray from the direction. The default is every way.
      speed: { type: float, default: 1, doc: "At birth, in units a second." }
      speed_variation: { type: float, min: 0, max: 1, doc: The largest share of its speed that a particle may lack. }
      gravity: { type: vec3, doc: "Acceleration in world space, such as [0, -9.81, 0]." }
      drag: { type: float, min: 0, doc: "How quickly the air slows them: at 1, to about a third in each second." }
      spin: { type: float, unit: radians, min: 0, doc: "The most radians a second that one turns, either way. Above 0, each starts at any angle." }
      size: { type: float, default: 0.2, min: 0, doc: A particle's width and height. }
      size_variation: { type: float, min: 0, max: 1, doc: The largest share of its size that a particle may lack. }
      size_over_life: { type: list<float>, doc: "Multiplies the size, at even steps from birth to death." }
      color: { type: color, doc: Multiplies the texture. }
      color_over_life:
        type: list<color>
        doc: "Multiplies the colour, at even steps from birth to death. With none, a particle fades out evenly."
      texture: { type: texture, doc: "A particle's picture. With none, it is a soft dot." }
      additive: { type: bool, doc: "Adds its light to what is behind, as fire does, instead of covering it." }
      receive_fog: { type: bool, default: true, doc: Off keeps fog from hiding its particles. }
      running: { type: bool, private: true, doc: It has started since emitting was last off. }
      tracking: { type: bool, private: true, doc: "More are to come, so stepped_at and the pose are kept up to date." }
      started_at: { type: double, private: true, doc: In world time. }
      stepped_at: { type: double, private: true, doc: The world time up to which it has emitted. }
      owed: { type: double, private: true, doc: How much of the next particle its rate has earned. }
      last_position: { type: vec3, private: true, doc: Where it was at stepped_at. }
      last_rotation: { type: quat, private: true, doc: How it was turned then. }
      runs: { type: list<ParticleRun>, private: true, doc: "The particles in flight, oldest first." }
    overrides: [tick]
