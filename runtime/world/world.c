#include "world/world.h"

#include "base/random.h"
#include "world/engine.h"

#include <troupe/camera.h>

void tr_world_init(TrWorld *world, TrEngine *engine, size_t class_count) {
    world->engine = engine;
    tr_actor_index_init(&world->actors, engine->game, class_count);
}

void tr_world_free(TrWorld *world) {
    tr_actor_index_free(&world->actors);
    tr_timers_free(&world->timers);
    tr_collision_free(&world->collision);
    free(world->controllers.items);
    free(world->participants.items);
    free(world->players.items);
    free(world->teardown_rows.items);
}

void tr_world_empty(TrWorld *world) {
    tr_actor_index_clear(&world->actors);
    tr_collision_free(&world->collision);
    world->controllers.count = world->participants.count = world->players.count = world->removed_controllers = 0;
    world->seats = (TrSeats){0};
    world->mode = NULL;
    world->state = NULL;
}

void tr_world_tape(TrWorld *world, TrTape *tape) {
    // The plain members, from `engine` to `camera`.
    tr_tape_bytes(tape, world, offsetof(TrWorld, actors));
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
    return world ? world->state : NULL;
}

TrCamera *tr_world_camera(TrWorld *world) {
    return world ? &world->camera : NULL;
}

TrLevel tr_world_level(const TrWorld *world) {
    return world ? world->level : 0;
}

uint64_t tr_world_frame(const TrWorld *world) {
    return world ? world->engine->frame : 0;
}

double tr_world_time(const TrWorld *world) {
    return world ? world->time : 0;
}

void tr_world_set_paused(TrWorld *world, bool paused) {
    if (world) {
        world->paused = paused;
    }
}

bool tr_world_paused(const TrWorld *world) {
    return world && world->paused;
}

float tr_world_random(TrWorld *world) {
    return world ? (float)(tr_random_next(&world->random) >> 40) * 0x1p-24f : 0;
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
    return (int32_t)(low + (int64_t)(tr_random_next(&world->random) % span));
}
