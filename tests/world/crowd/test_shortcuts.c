// Births, ticks and deaths take shortcuts unless they are traced. No game may be able to tell.
#include "shortcuts.gen.h"

#include <stddef.h>
#include <stdint.h>

#include "support/test.h"

enum { CROWD = 700 };

// What a host knows of its game, beside the engine.
typedef struct Notes {
    TrActor *cast[CROWD]; // live, or destroyed in this frame
    size_t count;
    int restored_calls;
} Notes;

static void ignore_line(const char *line, void *user) {
    (void)line, (void)user;
}

static TrEngine *create_engine(bool traced, TrLevel level, Notes *notes) {
    return tr_engine_create(&shortcuts_game, .step = 1.0 / 60, .seed = 5, .level = level, .user = notes,
                            .on_trace = traced ? ignore_line : NULL);
}

static void meddle(TrWorld *world, TrActor *victim) {
    switch (tr_world_random_int(world, 0, 40)) {
    case 0:
    case 1:
    case 2:
        tr_actor_destroy(victim);
        break;
    case 3:
        victim->tick_enabled = !victim->tick_enabled;
        victim->tick_when_paused = true;
        break;
    case 4:
        tr_actor_attach(victim, tr_component_create(victim, Counter));
        break;
    case 5:
        tr_actor_detach(victim, tr_actor_component(victim, Counter));
        break;
    case 6:
        tr_actor_add_tag(victim, TAG_RED);
        break;
    case 7:
        tr_actor_remove_tag(victim, TAG_RED);
        break;
    case 8:
        TR_EACH(TrActor, actor, tr_world_by_tag(world, TAG_RED)) {
            assert_true(actor->alive && tr_actor_has_tag(actor, TAG_RED));
        }
        break;
    default:
        break;
    }
}

void meddler_tick_impl(Meddler *self, float dt) {
    (void)dt;
    const Notes *notes = tr_engine_user(self->engine);
    assert_true(self->alive && self->tick_enabled);
    self->ticks++;
    meddle(self->world, notes->cast[tr_world_random_int(self->world, 0, (int32_t)notes->count - 1)]);
    meddle(self->world, tr_as(TrActor, self));
}

void counter_tick_impl(Counter *self, float dt) {
    (void)dt;
    assert_true(self->alive && self->actor->alive);
    self->ticks++;
    meddle(self->world, self->actor);
}

void cache_restored_impl(Cache *self) {
    ((Notes *)tr_engine_user(self->actor->engine))->restored_calls++;
}

void echo_begin_play_impl(Echo *self) {
    tr_world_spawn(self->world, Echo);
}

void shouter_tick_impl(Shouter *self, float dt) {
    (void)dt;
    tr_world_spawn(self->world, Echo);
    tr_world_spawn(self->world, Pebble);
}

void quitter_begin_play_impl(Quitter *self) {
    tr_actor_destroy(tr_world_spawn(self->world, Pebble));
    tr_fail(self, "this level does not open");
}

static void fill_cast(TrWorld *world, Notes *notes) {
    while (tr_count(tr_world_actors(world)) < CROWD) {
        tr_world_spawn_class(world, tr_world_random_int(world, 0, 4) ? tr_class(Meddler) : tr_class(Pebble));
    }
    notes->count = 0;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        notes->cast[notes->count++] = actor;
    }
}

// Each snapshot holds an actor that has just been destroyed.
static uint64_t play_meddlers(bool traced) {
    Notes notes = {0};
    TrEngine *engine = create_engine(traced, LEVEL_FIELD, &notes);
    assert_true(tr_engine_initialize(engine));
    TrWorld *world = tr_engine_world(engine);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    uint64_t history = 0;
    for (int frame = 0; frame < 60; frame++) {
        if (frame % 8 == 5) {
            assert_true(tr_snapshot_restore(snapshot));
        }
        fill_cast(world, &notes);
        tr_actor_destroy(notes.cast[frame]);
        if (frame % 8 == 2) {
            assert_true(tr_snapshot_take(snapshot));
        }
        tr_world_set_paused(world, frame % 7 == 6);
        if (frame == 33) {
            tr_world_open(world, LEVEL_FIELD);
        }
        assert_true(tr_engine_advance(engine, 1));
        history = 31 * history + tr_engine_hash(engine) + (uint64_t)notes.restored_calls;
    }
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);
    return history;
}

TEST(ticks_that_change_each_others_actors_leave_the_same_state_traced_or_not) {
    assert_int_equal(play_meddlers(false), play_meddlers(true));
}

static size_t count_actors_after_runaway(bool traced) {
    TrEngine *engine = create_engine(traced, LEVEL_FIELD, NULL);
    assert_true(tr_engine_initialize(engine));
    tr_world_spawn(tr_engine_world(engine), Shouter);
    assert_false(tr_engine_advance(engine, 1));
    size_t count = tr_count(tr_world_actors(tr_engine_world(engine)));
    tr_engine_destroy(engine);
    return count;
}

TEST(a_runaway_in_a_tick_stops_at_the_same_place_traced_or_not) {
    assert_int_equal(count_actors_after_runaway(false), count_actors_after_runaway(true));
}

TEST(a_component_that_has_ended_play_is_not_told_of_a_restore) {
    Notes notes = {0};
    TrEngine *engine = create_engine(false, LEVEL_DEAD_END, &notes);
    assert_false(tr_engine_initialize(engine));
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(notes.restored_calls, 0);
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);
}
