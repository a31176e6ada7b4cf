enums:
  NetPhase:
    doc: How far hosting or joining has come.
    prefix: NET
    values:
      - { name: "off", doc: The game is local. }
      - { name: joining, doc: It is trying to reach a host. }
      - { name: waiting, doc: The host is waiting for its players. }
      - { name: playing, doc: The game is networked. }
      - { name: ended, doc: "Hosting or joining has failed, or the host has gone. The game is local again." }

events:
  NetChanged:
    doc: Hosting or joining has moved on. No frame of a networked game emits it, so the next comes once that has ended.
    fields:
      phase: { type: NetPhase, doc: How far it has come. }
      players: { type: int, doc: How many are there. }
      cause: { type: string, doc: "Why it has ended, if it has." }
