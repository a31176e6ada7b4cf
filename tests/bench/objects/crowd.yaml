game: { name: crowd, start_level: empty }

tags: [red, blue, kind0, kind1, kind2, kind3, kind4, kind5, kind6, kind7, kind8, kind9, kind10,
  kind11, kind12, kind13, kind14, kind15, kind16, kind17, kind18, kind19, kind20, kind21, kind22, kind23, kind24,
  kind25, kind26, kind27, kind28, kind29, kind30, kind31]

classes:
  Counter:
    extends: Component
    fields: { count: int, elapsed: float }
    overrides: [tick]
  Stat:
    extends: Component
    fields: { value: int }
  Health:
    extends: Stat
    fields: { maximum: { type: int, default: 100 } }

  Mover:
    extends: Actor
    abstract: true
    fields: { velocity: vec3 }
    components: { counter: { type: Counter }, health: { type: Health } }
  Kind0: { extends: Mover, tags: [kind0], overrides: [tick] }
  Kind1: { extends: Mover, tags: [kind1], overrides: [tick] }
  Kind2: { extends: Mover, tags: [kind2], overrides: [tick] }
  Kind3: { extends: Mover, tags: [kind3], overrides: [tick] }
  Kind4: { extends: Mover, tags: [kind4], overrides: [tick] }
  Kind5: { extends: Mover, tags: [kind5], overrides: [tick] }
  Kind6: { extends: Mover, tags: [kind6], overrides: [tick] }
  Kind7: { extends: Mover, tags: [kind7], overrides: [tick] }
  Kind8: { extends: Mover, tags: [kind8], overrides: [tick] }
  Kind9: { extends: Mover, tags: [kind9], overrides: [tick] }
  Kind10: { extends: Mover, tags: [kind10], overrides: [tick] }
  Kind11: { extends: Mover, tags: [kind11], overrides: [tick] }
  Kind12: { extends: Mover, tags: [kind12], overrides: [tick] }
  Kind13: { extends: Mover, tags: [kind13], overrides: [tick] }
  Kind14: { extends: Mover, tags: [kind14], overrides: [tick] }
  Kind15: { extends: Mover, tags: [kind15], overrides: [tick] }
  Kind16: { extends: Mover, tags: [kind16], overrides: [tick] }
  Kind17: { extends: Mover, tags: [kind17], overrides: [tick] }
  Kind18: { extends: Mover, tags: [kind18], overrides: [tick] }
  Kind19: { extends: Mover, tags: [kind19], overrides: [tick] }
  Kind20: { extends: Mover, tags: [kind20], overrides: [tick] }
  Kind21: { extends: Mover, tags: [kind21], overrides: [tick] }
  Kind22: { extends: Mover, tags: [kind22], overrides: [tick] }
  Kind23: { extends: Mover, tags: [kind23], overrides: [tick] }
  Kind24: { extends: Mover, tags: [kind24], overrides: [tick] }
  Kind25: { extends: Mover, tags: [kind25], overrides: [tick] }
  Kind26: { extends: Mover, tags: [kind26], overrides: [tick] }
  Kind27: { extends: Mover, tags: [kind27], overrides: [tick] }
  Kind28: { extends: Mover, tags: [kind28], overrides: [tick] }
  Kind29: { extends: Mover, tags: [kind29], overrides: [tick] }
  Kind30: { extends: Mover, tags: [kind30], overrides: [tick] }
  Kind31: { extends: Mover, tags: [kind31], overrides: [tick] }

levels:
  empty: { mode: GameMode }
