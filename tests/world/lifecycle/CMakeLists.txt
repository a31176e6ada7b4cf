troupe_c_test(lifecycle
  SCHEMAS game/chaos.yaml
  SOURCES
    lifecycle_test.c
    game/actor_deeds.c game/callbacks.c game/match_deeds.c game/targets.c game/turn.c game/world_deeds.c
    model/actors.c model/collision.c model/events.c model/frame.c model/host.c model/levels.c model/lookups.c
    model/match.c model/observer.c model/report.c model/shadows.c model/teardown.c model/timers.c)
