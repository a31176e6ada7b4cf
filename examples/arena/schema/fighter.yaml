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
      arm:
        type: ArmComponent
        offset: { position: [0, 1.6, 0] }
        shoulder: [0.85, 0.3, 0]
        length: 4.2
        walls: [scenery]
        lag: 0
        fov: 62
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
      halo:
        type: MeshComponent
        geometry: { kind: plane }
        material: { kind: basic, texture: glow, opacity: 0.9 }
        billboard: true
        cast_shadow: false
      lamp: { type: LightComponent, light: { intensity: 7, distance: 5 } }
    overrides: [tick]

  Flash:
    extends: Actor
    doc: A glow that swells and fades, and its sparks.
    components:
      halo: { type: EmitterComponent, burst: 1, life: 0.2, speed: 0, size: 1, size_over_life: [1, 2.2], texture: glow }
      sparks:
        type: EmitterComponent
        burst: 14
        life: 0.4
        speed: 5
        speed_variation: 0.7
        gravity: [0, -12, 0]
        size: 0.14
        additive: true
        destroy_when_done: true

  Blast:
    extends: Flash
    defaults:
      halo: { life: 0.6, size_over_life: [1, 6.4] }
      sparks: { burst: 90, life: 0.9, speed: 8, size: 0.2 }
