#include "systems/collision/rules.h"

static void clear(TrEngine *engine) {
    engine->world.reach.wanted = false;
    engine->world.reach.watcher = NULL;
    tr_collision_free(tr_collision_of(&engine->world));
}

static void end_all_overlaps(TrEngine *engine) {
    tr_reach_end_watch(&engine->world);
    tr_overlaps_end_all(&engine->world);
}

static void end_overlaps(TrWorld *world, TrActor *actor, TrComponent *component) {
    if (component) {
        tr_overlaps_end_component(world, component);
    } else {
        tr_overlaps_end_actor(world, actor);
    }
}

static void gather(TrEngine *engine) {
    TrCollisionSystem *system = tr_collision_system_of(engine);
    const TrOverlaps *overlaps = &system->cache.overlaps;
    tr_list_resize(&system->state.overlaps, overlaps->count);
    size_t count = 0;
    for (size_t i = 0; i < overlaps->count; i++) {
        TrColliderComponent *const *pair = overlaps->items[i].colliders;
        if (overlaps->items[i].stage != TR_OVERLAP_OVER) {
            system->state.overlaps.items[count++] = (TrOpenOverlap){pair[0], pair[1]};
        }
    }
    tr_list_resize(&system->state.overlaps, count);
}

static int compare_overlaps(const void *a, const void *b) {
    const TrOpenOverlap *first = a;
    const TrOpenOverlap *second = b;
    TrRank ranks[] = {tr_pair_rank(first->a, first->b), tr_pair_rank(second->a, second->b)};
    return tr_rank_compare(&ranks[0], &ranks[1]);
}

// A change of schema may have dropped a collider, or reordered an actor's.
static void tidy(TrCollisionState *state) {
    size_t kept = 0;
    for (size_t i = 0; i < state->overlaps.count; i++) {
        if (state->overlaps.items[i].a && state->overlaps.items[i].b) {
            state->overlaps.items[kept++] = state->overlaps.items[i];
        }
    }
    tr_list_resize(&state->overlaps, kept);
    if (kept) {
        qsort(state->overlaps.items, kept, sizeof *state->overlaps.items, compare_overlaps);
    }
}

static bool check(void *saved, TrString *fault) {
    TrCollisionState *state = saved;
    tidy(state);
    for (size_t i = 0; i < state->overlaps.count; i++) {
        const TrOpenOverlap *pair = &state->overlaps.items[i];
        if ((pair->a->tr_flags | pair->b->tr_flags) & TR_FLAG_DETACHED) {
            tr_string_set(fault, "overlaps: a detached collider overlaps nothing");
        } else if (pair->a->actor->tr_order >= pair->b->actor->tr_order) {
            tr_string_set(fault, "overlaps: the colliders of two actors are expected, the earlier actor's first");
        } else if (i && compare_overlaps(pair - 1, pair) == 0) {
            tr_string_set(fault, "overlaps: a pair is listed twice");
        } else {
            continue;
        }
        return false;
    }
    return true;
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    TrCollisionSystem *system = tr_collision_system_of(engine);
    for (size_t i = 0; i < system->state.overlaps.count; i++) {
        TrOpenOverlap pair = system->state.overlaps.items[i];
        TR_PUSH(system->cache.overlaps, (TrOverlap){{pair.a, pair.b}, .stage = TR_OVERLAP_OPEN});
    }
    tr_collision_rebuild(&engine->world);
}

static void refresh(TrComponent *collider) {
    tr_collider_refresh_((TrColliderComponent *)collider);
}

const TrSystem tr_collision_system = {
    .name = "collision",
    .size = sizeof(TrCollisionSystem),
    .state = &tr_type_TrCollisionState,
    .destroy = clear,
    .level_closing = end_all_overlaps,
    .level_cleared = clear,
    .component = tr_class(TrColliderComponent),
    .component_joined = tr_collision_add,
    .component_left = tr_collision_remove,
    .component_ending = end_overlaps,
    .check = check,
    .rebuild = rebuild,
    .gather = gather,
    .component_refreshed = refresh,
    .tape = tr_collision_tape,
    .validate = tr_collision_validate,
};
