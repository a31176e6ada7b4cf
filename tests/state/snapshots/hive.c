// A game that keeps changing every kind of state at random.
#include "hive.gen.h"

#include <stdlib.h>

static bool one_in(TrWorld *world, int32_t odds) {
    return tr_world_random_int(world, 1, odds) == 1;
}

static vec3s somewhere(TrWorld *world, float reach) {
    float x = tr_world_random_range(world, -reach, reach);
    return tr_vec3(x, 0, tr_world_random_range(world, -reach, reach));
}

void hand_tick_impl(Hand *self, float dt) {
    (void)dt;
    self->pushes += tr_input_value(self->input, ACTION_PUSH) > 0;
    if (tr_input_value(self->input, ACTION_REWIND) > 0) {
        tr_engine_request_rewind(self->engine, 1);
    }
}

void pollen_tick_impl(Pollen *self, float dt) {
    (void)dt;
    self->glow++;
    if (one_in(self->world, 20)) {
        tr_actor_detach(self->actor, self);
    }
}

void bee_restored_impl(Bee *self) {
    if (self->cache || self->scratch.count != 1) {
        tr_fail(self, "the transient fields are not their defaults");
    }
    self->cache = malloc(sizeof *self->cache);
}

void bee_release_transients_impl(Bee *self) {
    free(self->cache);
}

void bee_begin_play_impl(Bee *self) {
    self->cache = malloc(sizeof *self->cache);
    tr_string_format(&self->name, "bee %d", (int)self->id);
}

void bee_end_play_impl(Bee *self, TrEndPlayReason reason) {
    (void)reason;
    free(self->cache);
}

void bee_tick_impl(Bee *self, float dt) {
    (void)dt;
    TrWorld *world = self->world;
    *self->cache = ++self->age;
    self->transform.position = glms_vec3_add(self->transform.position, somewhere(world, 0.5f));
    if (one_in(world, 10)) {
        tr_list_push(&self->scratch, tr_str(self->name));
        bee_remember_after(self, 0.2, tr_str(self->name));
    }
    if (one_in(world, 15)) {
        Pollen *pollen = tr_component_create(self, Pollen);
        tr_string_set(&pollen->source, tr_str(self->name));
        tr_actor_attach(self, pollen);
        tr_actor_add_tag(self, TAG_MARKED);
    }
    if (one_in(world, 30)) {
        tr_actor_destroy(tr_get(Bee, world, self->partner));
    }
}

void bee_remember_impl(Bee *self, const char *text) {
    tr_list_push(&self->notes, (Note){.text = tr_string_view(text)});
    tr_list_push(&self->notes.items[0].marks, self->age);
}

void bee_overlap_begin_impl(Bee *self, const TrContact *contact) {
    self->meetings += 100;
    self->partner = tr_ref(Bee, tr_cast(Bee, contact->other));
}

void bee_overlap_end_impl(Bee *self, const TrContact *contact) {
    (void)contact;
    self->meetings++;
}

void bee_on_swarmed(Bee *self, const Swarmed *event) {
    self->meetings += tr_world_random_int(self->world, 0, event->size);
}

static void say_where(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)engine;
    tr_string_format(value, "in %s", tr_class_name(tr_class_of(owner)));
}

void meadow_begin_play_impl(Meadow *self) {
    tr_game_mode_add_player(self);
    tr_world_add_diagnostic(self->world, "bees", say_where, self);
}

void meadow_tick_impl(Meadow *self, float dt) {
    (void)dt;
    TrWorld *world = self->world;
    tr_world_spawn(world, Bee, .transform.position = somewhere(world, 6));
    if (one_in(world, 4)) {
        tr_world_spawn(world, Post, .transform.position = somewhere(world, 4));
    }
    if (one_in(world, 7)) {
        tr_actor_destroy(tr_world_find(world, Post));
    }
    if (one_in(world, 12)) {
        tr_emit(world, Swarmed, .size = 9);
        tr_cue_play(world, CUE_BUZZ);
        tr_list_push(&tr_cast(Keeper, tr_world_instance(world))->diary, "a swarm");
    }
    self->depths +=
        tr_world_raycast(world, glms_vec3_add(somewhere(world, 6), tr_vec3(0, 5, 0)), tr_vec3(0, -1, 0), 9).distance;
}
