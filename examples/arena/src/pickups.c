// Prizes on pads.
#include "arena.gen.h"

void pickup_overlap_begin_impl(Pickup *self, const TrContact *contact) {
    Fighter *fighter = tr_cast(Fighter, contact->other);
    if (fighter && fighter->health > 0 && self->reach.enabled && pickup_give(self, fighter)) {
        tr_cue_play(self->world, CUE_PICKUP, .position = self->transform.position);
        pickup_stock(self, false);
        pickup_stock_after(self, self->return_seconds, true);
    }
}

void pickup_stock_impl(Pickup *self, bool stocked) {
    self->prize.visible = self->lamp.visible = self->reach.enabled = stocked;
}

bool health_pack_give_impl(HealthPack *self, Fighter *fighter) {
    bool wanted = fighter->health < fighter->max_health;
    fighter->health = fminf(fighter->health + self->amount, fighter->max_health);
    return wanted;
}

bool overdrive_give_impl(Overdrive *self, Fighter *fighter) {
    fighter->overdrive = self->seconds;
    return true;
}

void overdrive_tick_impl(Overdrive *self, float dt) {
    (void)dt;
    self->prize.offset.rotation = tr_quat_from_euler(2 * (float)tr_world_time(self->world), 0.3F, 0);
}
