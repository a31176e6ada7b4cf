// Every callback adds to the mode's tally, which is the checksum.
#include "scale.gen.h"

static void tally(const TrWorld *world, uint64_t calls) {
    tr_cast(Tally, tr_world_mode(world))->calls += calls;
}

void drifter_tick_impl(Drifter *self, float dt) {
    self->transform.position.x += dt;
    tally(self->world, 1);
}

void sleeper_ring_impl(Sleeper *self) {
    tally(self->world, 1);
}

void listener_on_ping(Listener *self, const Ping *event) {
    tally(self->world, (uint64_t)event->strength);
}

void seeker_tick_impl(Seeker *self, float dt) {
    (void)dt;
    uint64_t found = tr_world_find(self->world, Beacon)->id + tr_count(tr_world_of_type(self->world, Seeker));
    TR_EACH(Beacon, beacon, tr_world_by_tag(self->world, TAG_GROUP_1)) {
        found += beacon->id;
    }
    tally(self->world, found);
}

void trinket_tick_impl(Trinket *self, float dt) {
    (void)dt;
    tally(self->world, 1);
}
