#include "state/save/rules.h"

#include "base/sort.h"
#include "state/save/save.h"
#include "world/actor.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

// Counts stay far enough below their limits that no run can wrap them.
#define MAX_COUNT ((uint64_t)1 << 39)

TR_PRINTF_(2, 3) static const char *say(TrRuleRoom *room, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(room->text, sizeof room->text, format, arguments);
    va_end(arguments);
    return room->text;
}

static bool is_time(double seconds) {
    return isfinite(seconds) && seconds >= 0;
}

const char *tr_rule_counts(const TrEngineState *counts) {
    bool sound = is_time(counts->time) && counts->frame <= INT64_MAX && counts->next_serial <= MAX_COUNT &&
                 counts->last_timer <= MAX_COUNT;
    return sound ? NULL : "its time or one of its counts is out of range";
}

const char *tr_rule_world(const TrWorldState *world) {
    return is_time(world->time) && world->last_id <= MAX_COUNT ? NULL : "its time or its last_id is out of range";
}

const char *tr_rule_match(const TrGameMode *mode) {
    if ((unsigned)mode->phase > TR_PHASE_OVER || mode->phase != mode->state->phase) {
        return "its phase must have a name, and be the mode's";
    }
    return mode->state->elapsed >= 0 ? NULL : "its elapsed time must not be negative";
}

const char *tr_rule_timer(const TrTimerEntry *timer) {
    return isnan(timer->times.deadline) || !isfinite(timer->times.period) ? "its times are not finite" : NULL;
}

const char *tr_rule_possession(const TrController *controller, const TrPawn *pawn) {
    if (pawn->controller != controller) {
        return "two controllers possess one pawn";
    }
    return pawn->alive && controller->alive ? NULL : "what is gone can neither possess nor be possessed";
}

const char *tr_rule_id(const TrActor *actor, uint64_t earlier, uint64_t last_id) {
    return actor->id > earlier && actor->id <= last_id ? NULL : "ids must rise, from 1 to the last_id";
}

bool tr_rules_hold_for(const TrEngine *engine, const TrObject *object, TrSlots slots, TrString *fault) {
    const TrComponent *component = tr_cast(TrComponent, object);
    for (uint32_t mask = component ? tr_systems_of(&engine->world, component) : 0; mask; mask &= mask - 1) {
        const TrSystem *system = engine->systems.list[tr_lowest_bit(mask)].system;
        if (system->check_component && !system->check_component(component, slots, fault)) {
            return false;
        }
    }
    return true;
}

// Gives a number that is there twice, or UINT64_MAX.
static uint64_t sort_and_find_twin(TrSerials *numbers) {
    TR_RESERVE(*numbers, 2 * numbers->count + 1);
    tr_sort_keys(numbers->items, numbers->items + numbers->count, numbers->count);
    for (size_t i = 1; i < numbers->count; i++) {
        if (numbers->items[i] == numbers->items[i - 1]) {
            return numbers->items[i];
        }
    }
    return UINT64_MAX;
}

const char *tr_rule_players(const TrControllerArray *controllers, TrRuleRoom *room) {
    TrSerials indices = {0};
    bool negative = false;
    for (size_t i = 0; i < controllers->count; i++) {
        const TrPlayerState *player = controllers->items[i]->player_state;
        negative |= player->index < 0;
        if (player->alive) {
            TR_PUSH(indices, (uint32_t)player->index);
        }
    }
    uint64_t twin = sort_and_find_twin(&indices);
    free(indices.items);
    if (negative) {
        return "a player's index cannot be negative";
    }
    return twin == UINT64_MAX ? NULL : say(room, "two players have the index %d", (int)twin);
}

const char *tr_rule_serials(TrSerials *serials, TrRuleRoom *room) {
    if (serials->count >= TR_SLOT_LIMIT) {
        return say(room, "there are more than the limit of %d objects", TR_SLOT_LIMIT - 1);
    }
    uint64_t twin = sort_and_find_twin(serials);
    return twin == UINT64_MAX ? NULL : say(room, "two objects have %llu", (unsigned long long)twin);
}

const char *tr_rule_limits(size_t memory, size_t paths, TrRuleRoom *room) {
    if (memory > TR_SAVE_MAX_MEMORY) {
        return say(room, "its objects need more than the limit of %zu MiB", TR_SAVE_MAX_MEMORY >> 20);
    }
    return paths > TR_SAVE_MAX_PATHS ? say(room, "it names more than the limit of %d assets by path", TR_SAVE_MAX_PATHS)
                                     : NULL;
}
