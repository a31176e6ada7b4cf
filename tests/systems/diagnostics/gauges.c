// A red crate on blue, with a diagnostic on the instance and one on the world.
#include "gauges.gen.h"

#include <troupe/diagnostics.h>

static void read_visits(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)engine;
    tr_string_format(value, "%d", tr_cast(Depot, owner)->visits);
}

static void read_health(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)engine;
    tr_string_format(value, "%d", tr_cast(Crate, owner)->health);
}

void depot_initialize_impl(Depot *self) {
    tr_game_instance_add_diagnostic(self, "visits", read_visits);
}

void crate_begin_play_impl(Crate *self) {
    tr_world_add_diagnostic(self->world, "health", read_health, self);
}

void restless_mode_tick_impl(RestlessMode *self, float dt) {
    (void)dt;
    tr_engine_load_texture(tr_world_engine(self->world), "absent.png");
    tr_engine_load_texture(tr_world_engine(self->world), "missing.png");
    tr_world_open(self->world, LEVEL_RESTLESS);
}
