structs:
  Intent:
    doc: What a controller wants of its fighter. A person and a bot have nothing else to work with.
    fields:
      move: { type: vec3, doc: "Along the ground in world space, up to 1 long." }
      yaw: float
      pitch: float
      jump: bool
      fire: bool

events:
  Damaged: { fields: { victim: Fighter, attacker: Contender } }
  Fragged: { fields: { victim: Contender, attacker: Contender } }

classes:
  Boom:
    extends: CameraComponent
    doc: A camera over the shoulder, which comes closer rather than pass through a wall.
    fields:
      head: { type: vec3, default: [0, 1.6, 0] }
      shoulder: { type: vec3, default: [0.85, 0.3, 0], doc: From the head. }
      reach: { type: float, default: 4.2 }
      clearance: { type: float, default: 0.25 }
      length: { type: float, default: 4.2 }
      sight: { type: vec3, doc: "Where the line through the crosshair passes the shoulder, in world space." }
      pitch: float
    overrides: [begin_play, tick]

  Fighter:
    extends: Pawn
    doc: The pawn of people and bots alike. Its position is at its feet.
    fields:
      intent: Intent
      health: { type: float, default: 100 }
      max_health: { type: float, default: 100 }
      speed: { type: float, default: 6.5 }
      agility: { type: float, default: 12, doc: How quickly it reaches the speed that it wants. }
      jump_speed: { type: float, default: 8.5 }
      reload_seconds: { type: float, default: 0.24 }
      reloading: { type: float, doc: Seconds until it can fire. }
      overdrive: { type: float, doc: Seconds left of firing twice as fast. }
      shield: { type: float, doc: Seconds left in which it cannot be hurt. }
      twist: { type: float, doc: Radians by which the legs are turned from the aim. }
      celebrating: bool
    components:
      hull:
        type: ColliderComponent
        shape: { kind: capsule, radius: 0.42, height: 0.96 }
        offset: { position: [0, 0.9, 0] }
        channel: fighter
        responses: { scenery: block, fighter: block }
      legs: { type: CharacterComponent, gravity: 22, rides_ground: true }
      boom: { type: Boom, fov: 62 }
      body: { type: ModelComponent, model: fighter, clip: idle }
      gun: { type: ModelComponent, model: blaster }
    overrides: [begin_play, possessed_by, tick]
    methods:
      animate: { params: { dt: float } }
      chest: { returns: vec3 }
      sees: { params: { other: Fighter }, returns: bool, doc: Whether that is a living rival whom no scenery hides. }
      shoot: {}
      hurt: { params: { damage: float, attacker: Contender } }
      vanish: { timer: true }

  Bolt:
    extends: Actor
    doc: A shot. It sweeps its path, since it is too fast for the collision pass.
    fields:
      shooter: ref<Fighter>
      credit: { type: ref<Contender>, doc: Who scores even if the shooter has fallen. }
      speed: { type: float, default: 48 }
      radius: { type: float, default: 0.14 }
      damage: { type: float, default: 20 }
      range: { type: float, default: 70 }
    components:
      core:
        type: MeshComponent
        geometry: { kind: capsule, radius: 0.045, height: 1.1 }
        offset: { position: [0, 0, -0.3], rotation: { pitch: 90 } }
        material: { kind: basic }
        cast_shadow: false
      halo: &halo
        type: MeshComponent
        geometry: { kind: plane }
        material: { kind: basic, texture: glow, opacity: 0.9 }
        billboard: true
        cast_shadow: false
      lamp: { type: LightComponent, light: { intensity: 7, distance: 5 } }
    overrides: [tick]

  Flash:
    extends: Actor
    doc: A glow that swells and fades.
    fields:
      seconds: { type: float, default: 0.2 }
      growth: { type: float, default: 6 }
    components:
      halo: *halo
    overrides: [tick]

  Blast:
    extends: Flash
    defaults: { seconds: 0.6, growth: 9 }
