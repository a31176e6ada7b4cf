#include "stage.h"

TrEngine *engine;
TrWorld *world;

int start(void **state) {
    engine = tr_engine_create(&scene_game);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    return 0;
}

int stop(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

void step(uint64_t frames) {
    if (!tr_engine_advance(engine, frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

void travel(TrLevel level) {
    tr_world_open(world, level);
    step(1);
}

void expect_error(const char *words) {
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, words));
}

void mover_tick_impl(Mover *self, float dt) {
    self->transform.position = glms_vec3_muladds(self->velocity, dt, self->transform.position);
    if (self->spin != 0) {
        self->transform.rotation = tr_quat_from_euler(self->spin * (float)tr_world_time(self->world), 0, 0);
    }
}

void mover_late_tick_impl(Mover *self, float dt) {
    self->transform.position = glms_vec3_muladds(self->late_velocity, dt, self->transform.position);
}

void crate_hit_impl(Crate *self, const TrContact *contact) {
    self->hits++;
}

static float distance_ahead(const Lookout *self) {
    return tr_world_raycast(self->world, self->transform.position, TR_FORWARD, 100).distance;
}

void lookout_tick_impl(Lookout *self, float dt) {
    self->early = distance_ahead(self);
}

void lookout_late_tick_impl(Lookout *self, float dt) {
    self->late = distance_ahead(self);
}

void brood_end_play_impl(Brood *self, TrEndPlayReason reason) {
    for (TrActor *child; tr_actor_children(self, &child, 1) && reason == TR_END_DESTROYED;) {
        tr_actor_destroy(child);
    }
}

void tally_late_tick_impl(Tally *self, float dt) {
    self->count++;
}

void elder_late_tick_impl(Elder *self) {
    self->calls++;
}

void quest_begin_play_impl(Quest *self) {
    self->goal_at_start = self->goal;
}

void quest_late_tick_impl(Quest *self, float dt) {
    self->late_ticks++;
}
