#include "counts.gen.h"

static Tally *tally(const TrWorld *world) {
    return tr_cast(Tally, tr_world_mode(world));
}

void counter_tick_impl(Counter *self, float dt) {
    self->count++;
    self->elapsed += dt;
}

void mote_tick_impl(Mote *self, float dt) {
    self->transform.position = glms_vec3_muladds(self->velocity, dt, self->transform.position);
    tally(self->world)->ticks++;
}

void seeker_tick_impl(Seeker *self, float dt) {
    (void)dt;
    TR_EACH(Mote, mote, tr_world_by_tag(self->world, TAG_RED)) {
        tally(self->world)->found += tr_actor_component(mote, Health) && tr_world_find(self->world, Seeker);
    }
}

void bell_ring_impl(Bell *self, int32_t times) {
    tally(self->world)->rings += times;
}

void bell_on_ping(Bell *self, const Ping *event) {
    tally(self->world)->pings += event->strength;
}

void ball_hit_impl(Ball *self, const TrContact *contact) {
    (void)contact;
    tally(self->world)->hits++;
}

void ball_overlap_begin_impl(Ball *self, const TrContact *contact) {
    (void)contact;
    tally(self->world)->overlaps++;
}

void ball_overlap_end_impl(Ball *self, const TrContact *contact) {
    (void)contact;
    tally(self->world)->parted++;
}

void walker_tick_impl(Walker *self, float dt) {
    (void)dt;
    self->legs.velocity.x = tr_world_frame(self->world) % 20 < 10 ? 6.0F : -6.0F;
    tally(self->world)->steps += self->legs.grounded;
}
