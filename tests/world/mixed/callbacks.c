// Each callback writes in the journal, and may do a deed.
#include "fair.h"

#include <string.h>
#include <troupe/snapshot.h>

Fair *fair_of(const TrWorld *world) {
    return tr_cast(Fair, tr_world_instance(world));
}

void note(const TrWorld *world, double value) {
    Fair *fair = fair_of(world);
    if (fair) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        fair->journal = ((fair->journal << 7 | fair->journal >> 57) ^ bits) * 0x9E3779B97F4A7C15U + 1;
    }
}

void note_vector(const TrWorld *world, vec3s vector) {
    for (int axis = 0; axis < 3; axis++) {
        note(world, vector.raw[axis]);
    }
}

static void react(TrWorld *world, Thing *thing, double what, int percent) {
    note(world, thing ? (double)thing->id : 0);
    note(world, what);
    maybe_act(world, thing, percent);
}

void fair_initialize_impl(Fair *self) {
    tr_engine_keep_history(self->engine, HISTORY);
}

void fair_world_opened_impl(Fair *self, TrWorld *world) {
    self->levels++;
    react(world, NULL, self->levels, 100);
}

void fair_world_closing_impl(Fair *self, TrWorld *world) {
    react(world, NULL, tr_world_time(world), 100);
}

void fair_on_shout(Fair *self, const Shout *event) {
    react(self->world, NULL, event->token, 20);
}

void fair_on_actor_spawned(Fair *self, const TrActorSpawnedEvent *event) {
    self->keepsakes[event->actor->id % COUNT_OF(self->keepsakes)] = tr_ref(TrActor, event->actor);
    react(self->world, tr_cast(Thing, event->actor), 1, 20);
}

void fair_on_actor_destroyed(Fair *self, const TrActorDestroyedEvent *event) {
    react(self->world, tr_cast(Thing, event->actor), 2, 20);
}

void fair_on_overlap_end(Fair *self, const TrOverlapEndEvent *event) {
    react(self->world, tr_cast(Thing, event->a), (double)event->b->id, 10);
}

void fair_on_clip_finished(Fair *self, const TrClipFinishedEvent *event) {
    react(self->world, tr_cast(Thing, event->actor), 3, 80);
}

void fair_on_cue_stopped(Fair *self, const TrCueStoppedEvent *event) {
    react(self->world, NULL, event->cue, 20);
}

void fair_on_possession_changed(Fair *self, const TrPossessionChangedEvent *event) {
    react(self->world, NULL, 4, 30);
}

void fair_mode_begin_play_impl(FairMode *self) {
    note(self->world, (double)strlen(tr_str(self->options.motto)));
    tr_game_mode_add_player(self, .index = 0);
}

void fair_mode_tick_impl(FairMode *self, float dt) {
    react(self->world, NULL, dt, 60);
}

// The rewind's value is the number of frames, as a share of the history.
static void obey(TrEngine *engine, const TrPlayerController *player) {
    float rewind = tr_input_value(player->input, ACTION_REWIND);
    bool load = tr_input_value(player->input, ACTION_LOAD) > 0;
    fair_of(player->world)->leaving = rewind > 0 || load;
    if (rewind > 0) {
        tr_engine_request_rewind(engine, (uint32_t)(rewind * HISTORY + 0.5F));
    }
    if (tr_input_value(player->input, ACTION_SAVE) > 0) {
        tr_engine_request_save(engine, SLOT);
    }
    if (load) {
        tr_engine_request_load(engine, SLOT);
    }
}

void steward_tick_impl(Steward *self, float dt) {
    TR_EACH(TrPlayerController, player, tr_world_players(self->world)) {
        obey(self->engine, player);
        react(self->world, NULL,
              tr_input_value(player->input, ACTION_PUSH) + (float)(*tr_input_text(player->input) != 0), 100);
    }
    if (tr_world_paused(self->world) && tr_world_random(self->world) < 0.3F) {
        tr_world_set_paused(self->world, false);
    }
}

void thing_begin_play_impl(Thing *self) {
    react(self->world, self, 5, 60);
}

void thing_tick_impl(Thing *self, float dt) {
    if (!self->hull.fixed) {
        move_thing(self, glms_vec3_muladds(self->drift, dt, self->transform.position));
    }
    react(self->world, self, dt, 15);
}

void thing_end_play_impl(Thing *self, TrEndPlayReason reason) {
    react(self->world, self, reason, 40);
}

static void touch(Thing *self, const TrContact *contact, int percent) {
    note_vector(self->world, contact->normal);
    note(self->world, contact->depth);
    react(self->world, self, (double)contact->other->id, percent);
}

void thing_hit_impl(Thing *self, const TrContact *contact) {
    touch(self, contact, 3);
}

void thing_overlap_begin_impl(Thing *self, const TrContact *contact) {
    touch(self, contact, 25);
}

void thing_overlap_end_impl(Thing *self, const TrContact *contact) {
    touch(self, contact, 25);
}

void thing_ring_impl(Thing *self, const char *words, TrActor *witness) {
    note(self->world, (double)strlen(words));
    react(self->world, self, witness ? (double)witness->id : 0, 50);
}

void thing_on_shout(Thing *self, const Shout *event) {
    react(self->world, self, event->token, 3);
}

void sensor_begin_play_impl(Sensor *self) {
    react(self->world, tr_cast(Thing, self->actor), 6, 30);
}

void sensor_tick_impl(Sensor *self, float dt) {
    react(self->world, tr_cast(Thing, self->actor), dt, 5);
}

void sensor_late_tick_impl(Sensor *self, float dt) {
    react(self->world, tr_cast(Thing, self->actor), dt, 5);
}

void sensor_end_play_impl(Sensor *self, TrEndPlayReason reason) {
    react(self->world, tr_cast(Thing, self->actor), reason, 30);
}

void sensor_on_shout(Sensor *self, const Shout *event) {
    react(self->world, tr_cast(Thing, self->actor), event->token, 3);
}
