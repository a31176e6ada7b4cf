game: { name: harbour, start_level: port }
tags: [enemy, docked, pickup]
channels: [wall]

unions:
  Effect: { burn: { seconds: float }, slowHeal: { amount: int }, stun: {} }

classes:
  Motor: { extends: Component, fields: { power: { type: float, default: 1 } } }
  Ship:
    extends: Pawn
    tags: [enemy]
    fields:
      speed: { type: float, default: 6, doc: Knots. }
      motto: string
      target: ref<Ship>
      wreck: ref<Ship>
      part: ref<Motor>
      fleet: list<ref<Ship>>
      cargo: list<string>
      effect: Effect
      wanted: list<tag>
      home: level
      channel: channel
      escort: class<Ship>
    components:
      motor: { type: Motor, power: 2 }
  Scout:
    extends: Ship
    fields: { range: { type: int, default: 40 } }
    defaults: { speed: 9, transform: { scale: [2, 2, 2] } }

levels:
  port:
    mode: GameMode
    actors:
      - type: Scout
        tags: [pickup]
        motto: "say \"hi\""
        target: flagship
        wreck: doomed
        part: flagship.motor
        fleet: [flagship, none]
        cargo: [rum, ""]
        effect: { kind: slowHeal, amount: 5 }
        wanted: [docked]
        home: port
        channel: wall
        escort: Scout
      - { type: Ship, as: flagship, effect: { kind: stun } }
      - { type: Ship, as: doomed }
