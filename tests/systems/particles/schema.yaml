game: { name: forge, start_level: yard }

classes:
  Chimney:
    extends: Actor
    components:
      smoke: { type: EmitterComponent, rate: 100 }
  Torch: { extends: Chimney, fixed: true }
  Blast:
    extends: Actor
    components:
      sparks: { type: EmitterComponent, burst: 30, life: 0.5, destroy_when_done: true }
      dust: { type: EmitterComponent, burst: 5, life: 1, color_over_life: ["#fff", "#f000"] }

levels:
  yard: { mode: GameMode }
