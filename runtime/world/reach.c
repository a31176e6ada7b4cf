#include "world/reach.h"

#include "object/store.h"
#include "world/engine.h"

#include <string.h>

enum { HELD = 1, PINNED };

static const TrActor *actor_behind(const TrObject *object) {
    switch (object->tr_class->root) {
    case TR_ROOT_ACTOR:
        return (const TrActor *)object;
    case TR_ROOT_COMPONENT:
        return ((const TrComponent *)object)->actor;
    case TR_ROOT_CONTROLLER:
        return (const TrActor *)((const TrController *)object)->pawn;
    default:
        return NULL;
    }
}

static void make_room(TrReach *reach, size_t rows) {
    TR_RESERVE(reach->holds, rows);
    memset(reach->holds.items + reach->holds.count, 0, reach->holds.capacity - reach->holds.count);
    reach->holds.count = reach->holds.capacity;
}

static inline void hold(TrWorld *world, const TrActor *actor, uint8_t how) {
    TrReach *reach = &world->reach;
    if (!actor || !actor->alive || !(actor->tr_flags & TR_FLAG_JOINED)) {
        return;
    }
    uint32_t row = actor->tr_order;
    if (world->engine->call.method) {
        if (TR_RARELY_(row >= reach->holds.count)) {
            make_room(reach, world->actors.rows.count);
        }
        uint8_t before = reach->holds.items[row];
        reach->holds.items[row] = before > how ? before : how;
        if (before) {
            return;
        }
        TR_PUSH(reach->rows, row);
        reach->astir = true;
    }
    if (reach->watcher && tr_bitset_has(reach->cared_for, row)) {
        reach->watcher->reached(world, actor);
    }
}

void tr_reach_hold(TrWorld *world, const TrObject *object) {
    if (object) {
        hold(world, actor_behind(object), HELD);
    }
}

void tr_reach_pin(TrWorld *world, const TrActor *actor) {
    if (world->reach.wanted) {
        hold(world, actor, PINNED);
    }
}

static void hold_value(TrWorld *world, const TrType *type, const char *value) {
    if (type->kind == TR_KIND_OBJECT) {
        const TrObject *object;
        memcpy((void *)&object, value, sizeof(const TrObject *));
        tr_reach_hold(world, object);
    } else if (type->kind == TR_KIND_ARRAY && type->element->kind == TR_KIND_OBJECT) {
        for (size_t i = 0; i < type->count; i++) {
            hold_value(world, type->element, value + i * type->element->size);
        }
    }
}

void tr_reach_hold_fields(TrWorld *world, const TrType *type, const void *value) {
    for (uint32_t i = 0; i < type->count; i++) {
        hold_value(world, type->fields[i].type, (const char *)value + type->fields[i].offset);
    }
}

static bool is_among(const TrBitset *set, const TrBitset *const *sets, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (sets[i] == set) {
            return true;
        }
    }
    return false;
}

static void tell_of_members(TrWorld *world, const TrBitset *set) {
    enum { BATCH = 128 };
    const TrReach *reach = &world->reach;
    bool fewer = set->count < reach->cared_for->count;
    const TrBitset *walked = fewer ? set : reach->cared_for, *tested = fewer ? reach->cared_for : set;
    uint32_t rows[BATCH];
    for (uint32_t count = tr_bitset_gather(walked, 0, rows, BATCH); count;
         count = count < BATCH ? 0 : tr_bitset_gather(walked, rows[count - 1] + 1, rows, BATCH)) {
        for (uint32_t i = 0; i < count; i++) {
            if (tr_bitset_has(tested, rows[i])) {
                reach->watcher->reached(world, world->actors.rows.items[rows[i]]);
            }
        }
    }
}

void tr_reach_hold_set(TrWorld *world, const TrBitset *set) {
    TrReach *reach = &world->reach;
    if (world->engine->call.method && !is_among(set, reach->sets.items, reach->sets.count)) {
        TR_PUSH(reach->sets, set);
        reach->astir = true;
    }
    if (reach->watcher && !is_among(set, reach->told.items, reach->told.count)) {
        TR_PUSH(reach->told, set);
        tell_of_members(world, set);
    }
}

void tr_reach_release(TrWorld *world, bool outermost) {
    TrReach *reach = &world->reach;
    size_t kept = reach->scope.rows;
    for (size_t i = kept; i < reach->rows.count; i++) {
        uint32_t row = reach->rows.items[i];
        if (reach->holds.items[row] == PINNED && !outermost) {
            reach->rows.items[kept++] = row;
        } else {
            reach->holds.items[row] = 0;
        }
    }
    reach->released |= kept != reach->rows.count || reach->scope.sets != reach->sets.count;
    reach->rows.count = kept;
    reach->sets.count = reach->scope.sets;
    reach->astir = reach->watcher || reach->rows.count || reach->sets.count;
}

void tr_reach_watch(TrWorld *world, const TrReachWatcher *watcher, const TrBitset *cared_for) {
    TrReach *reach = &world->reach;
    tr_reach_hold(world, world->engine->call.object);
    reach->watcher = watcher;
    reach->cared_for = cared_for;
    reach->astir = true;
    tr_reach_catch_up(reach);
    for (size_t i = 0; i < reach->rows.count; i++) {
        if (tr_bitset_has(cared_for, reach->rows.items[i])) {
            watcher->reached(world, world->actors.rows.items[reach->rows.items[i]]);
        }
    }
    for (size_t i = 0; i < reach->sets.count; i++) {
        tell_of_members(world, reach->sets.items[i]);
    }
}

void tr_reach_end_watch(TrWorld *world) {
    const TrReachWatcher *watcher = world->reach.watcher;
    if (watcher) {
        world->reach.watcher = NULL;
        world->reach.told.count = 0;
        watcher->ended(world);
    }
}

void tr_reach_catch_up(TrReach *reach) {
    reach->released = false;
    reach->told.count = 0;
    for (size_t i = 0; i < reach->sets.count; i++) {
        TR_PUSH(reach->told, reach->sets.items[i]);
    }
}

void tr_reach_free(TrReach *reach) {
    free(reach->rows.items);
    free((void *)reach->sets.items);
    free(reach->holds.items);
    free((void *)reach->told.items);
}
