#include "world/world.h"

#include "base/random.h"
#include "object/value.h"
#include "world/engine.h"

void tr_world_init(TrWorld *world, TrEngine *engine, size_t class_count) {
    world->engine = engine;
    tr_actor_index_init(&world->actors, engine->game, &engine->systems, class_count);
}

void tr_world_free(TrWorld *world) {
    tr_reach_free(&world->reach);
    tr_actor_index_free(&world->actors);
    tr_timers_free(&world->timers);
    tr_value_free(&tr_type_TrWorldState, &world->state);
    free(world->controllers.items);
    free(world->participants.items);
    free(world->players.items);
    free(world->teardown_rows.items);
}

void tr_world_empty(TrWorld *world) {
    tr_actor_index_clear(&world->actors);
    world->frozen_sum = 0;
    world->frozen_version = ++world->last_frozen_version;
    TR_TELL_SYSTEMS(world->engine, level_cleared, world->engine);
    world->controllers.count = world->participants.count = world->players.count = world->removed_controllers = 0;
    memset(world->state.seats, 0, sizeof world->state.seats);
    world->mode = NULL;
    world->game_state = NULL;
}

void tr_world_compact(TrWorld *world) {
    if (tr_actor_index_compact(&world->actors)) {
        world->engine->store.fixed.edition = 0; // each actor holds its row
        world->frozen_version = ++world->last_frozen_version;
    }
}

void tr_world_tape(TrWorld *world, TrTape *tape) {
    TR_TAPE(tape, world->status);
    TR_TAPE(tape, world->earlier_ids);
    TR_TAPE(tape, world->frozen_sum);
    TR_TAPE(tape, world->frozen_version);
    TR_TAPE(tape, world->mode);
    TR_TAPE(tape, world->game_state);
    tr_actor_index_tape(&world->actors, tape);
    TR_TAPE_ARRAY(tape, world->controllers);
    TR_TAPE_ARRAY(tape, world->participants);
    TR_TAPE_ARRAY(tape, world->players);
    TR_TAPE(tape, world->removed_controllers);
    TR_TAPE(tape, world->request);
    tr_timers_tape(&world->timers, tape);
}

TrEngine *tr_world_engine(const TrWorld *world) {
    return world ? world->engine : NULL;
}

TrGameInstance *tr_world_instance(const TrWorld *world) {
    return world ? world->engine->instance : NULL;
}

TrGameMode *tr_world_mode(const TrWorld *world) {
    return world ? world->mode : NULL;
}

TrGameState *tr_world_state(const TrWorld *world) {
    return world ? world->game_state : NULL;
}

TrLevel tr_world_level(const TrWorld *world) {
    return world ? world->state.level : 0;
}

uint64_t tr_world_frame(const TrWorld *world) {
    return world ? world->engine->state.frame : 0;
}

double tr_world_time(const TrWorld *world) {
    return world ? world->state.time : 0;
}

void tr_world_set_paused(TrWorld *world, bool paused) {
    if (world) {
        world->state.paused = paused;
    }
}

bool tr_world_paused(const TrWorld *world) {
    return world && world->state.paused;
}

float tr_world_random(TrWorld *world) {
    return world ? (float)(tr_random_next(&world->state.random) >> 40) * 0x1p-24f : 0;
}

float tr_world_random_range(TrWorld *world, float low, float high) {
    return (float)(low + ((double)high - low) * tr_world_random(world));
}

int32_t tr_world_random_int(TrWorld *world, int32_t low, int32_t high) {
    if (low > high) {
        tr_fail(world, "no random integer lies from %d to %d", (int)low, (int)high);
    }
    if (!world || low > high) {
        return low;
    }
    // The span is at most 2^32, so the remainder's bias is below one part in four billion.
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(tr_random_next(&world->state.random) % span));
}
