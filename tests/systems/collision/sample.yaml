# A schema that uses every part of the language together with a collider.
game:
  name: arena                # a C identifier: the header is arena.gen.h, the definition is arena_game
  title: Arena
  size: [1280, 720]          # logical units
  background: "#101018"
  instance: GameInstance     # optional: a class of the game's own
  start_level: title

tags: [enemy, pickup]        # TAG_ENEMY, and a table of names
channels: [wall, ship]       # CHANNEL_WALL

actions:                     # ACTION_FIRE
  fire: { keys: [Space], mouse: [left], gamepad: [a] }
  thrust: { keys: [W, Up], gamepad: [left_stick_up], kind: analog }
cues:                        # CUE_SHOT
  shot: { wave: square, frequency: 440, duration: 0.06 }
  theme: { file: audio/theme.ogg }
assets:                      # ASSET_HULL
  hull: { texture: textures/hull.png }

enums:
  Team: [red, blue]          # Team, TEAM_RED
structs:
  Loadout: { fields: { ammo: { type: int, default: 12 } } }
unions:                      # written { kind: burn, seconds: 2 }; in C: e.kind == EFFECT_BURN, e.burn.seconds
  Effect: { burn: { seconds: float }, heal: { amount: int } }
events:
  ShipSunk: { fields: { ship: Ship, bounty: { type: int, default: 1 } } }

classes:
  Ship:
    extends: Pawn
    doc: A player's or a bot's vessel.     # any mapping that declares something takes doc: its C comment
    tags: [enemy]
    fields:
      speed: { type: float, default: 6 }
      team: Team                           # short for { type: Team }
      target: ref<Ship>
    components:                            # stored inside the actor: ship->body.material.color
      body: { type: MeshComponent, geometry: { kind: box, size: [1, 0.5, 2] }, material: { color: "#7fd1ff" } }
      hull: { type: ColliderComponent, shape: { kind: sphere, radius: 1 }, channel: ship, responses: { wall: block } }
    defaults:                              # new defaults for inherited fields and components
      transform: { scale: [2, 2, 2] }
    overrides: [begin_play, tick]
    methods:
      fire: { params: { power: float }, returns: bool }
      reload: { params: { rounds: int }, timer: true }
    listens: [ShipSunk]

  ArenaMode:
    extends: GameMode
    options: { round: { type: int, default: 1 } }    # read as self->options.round
    defaults: { pawn_class: Ship }

levels:                      # LEVEL_TITLE
  title:
    mode: ArenaMode
    assets: [hull]
    load: true               # optional: the game writes void level_title_load(TrEngine *engine)
    actors:
      - { type: Ship, as: flagship, transform: { position: [0, 0, -4], rotation: { yaw: 180 } }, speed: 3 }
      - { type: Ship, tags: [pickup], target: flagship, body: { material: { color: "#f80" } } }
