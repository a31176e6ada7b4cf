#include "state/save/rules.h"

#include "base/sort.h"
#include "state/save/save.h"
#include "systems/model/pose.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

// Counts stay far enough below their limits that no run can wrap them.
#define MAX_COUNT ((uint64_t)1 << 39)

enum { MAX_RIDES_EACH = 100000 };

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

const char *tr_rule_counts(const TrEngineRecord *counts) {
    bool sound = is_time(counts->time) && counts->frame <= INT64_MAX && counts->last_voice <= INT64_MAX &&
                 counts->next_serial <= MAX_COUNT && counts->last_timer <= MAX_COUNT;
    return sound ? NULL : "its time or one of its counts is out of range";
}

const char *tr_rule_world(const TrWorldRecord *world) {
    return is_time(world->time) && world->last_id <= MAX_COUNT ? NULL : "its time or its last_id is out of range";
}

const char *tr_rule_match(const TrGameMode *mode) {
    if ((unsigned)mode->phase > TR_PHASE_OVER || mode->phase != mode->state->phase) {
        return "its phase must have a name, and be the mode's";
    }
    return mode->state->elapsed >= 0 ? NULL : "its elapsed time must not be negative";
}

const char *tr_rule_timer(const TrTimerEntry *timer) {
    return isnan(timer->deadline) || !isfinite(timer->period) ? "its times are not finite" : NULL;
}

const char *tr_rule_voice(const TrVoiceSlot *voice, uint64_t last_voice) {
    const vec3s *at = &voice->position;
    bool sound = voice->id && voice->id <= last_voice && is_time(voice->played) && is_time(voice->gain) &&
                 voice->pitch >= 1 / TR_MAX_PITCH && voice->pitch <= TR_MAX_PITCH && isfinite(at->x) &&
                 isfinite(at->y) && isfinite(at->z);
    return sound ? NULL : "its id, time, gain, pitch or position is out of range";
}

const char *tr_rule_possession(const TrController *controller, const TrPawn *pawn) {
    if (pawn->controller != controller) {
        return "two controllers possess one pawn";
    }
    return pawn->alive && controller->alive ? NULL : "what is gone can neither possess nor be possessed";
}

const char *tr_rule_overlap(const TrColliderComponent *a, const TrColliderComponent *b) {
    if ((a->tr_flags | b->tr_flags) & TR_FLAG_DETACHED) {
        return "a detached collider overlaps nothing";
    }
    return a->actor->tr_order < b->actor->tr_order
               ? NULL
               : "the colliders of two actors are expected, the earlier actor's first";
}

const char *tr_rule_id(const TrActor *actor, uint64_t earlier, uint64_t last_id) {
    return actor->id > earlier && actor->id <= last_id ? NULL : "ids must rise, from 1 to the last_id";
}

typedef struct Ride {
    TrObject *const *slots;
    size_t slot_count;
    const void *first;
    int count;
} Ride;

// Follows the riders as placing them does. False if they lead back to the first, or multiply without end.
static bool rides_end(Ride *ride, const TrModelComponent *model, int depth) {
    for (size_t i = 0; model && depth <= TR_MAX_RIDING_DEPTH && i < model->tr_riders.count; i++) {
        uint64_t handle = model->tr_riders.items[i].rider.tr_handle;
        const TrObject *rider = tr_handle_slot(handle) < ride->slot_count ? ride->slots[tr_handle_slot(handle)] : NULL;
        if (rider && rider->alive && rider->tr_handle == handle &&
            (rider == ride->first || ++ride->count > MAX_RIDES_EACH ||
             !rides_end(ride, tr_cast(TrModelComponent, rider), depth + 1))) {
            return false;
        }
    }
    return true;
}

const char *tr_rule_object(const TrObject *object, TrObject *const *slots, size_t slot_count) {
    const TrModelComponent *model = tr_cast(TrModelComponent, object);
    if (model && model->tr_fades.count > TR_MAX_FADES) {
        return "it fades from more clips than the limit";
    }
    return rides_end(&(Ride){slots, slot_count, model, 0}, model, 1)
               ? NULL
               : "it rides itself, or carries more than 100000 riders";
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
        return say(room, "its objects need more than the limit of %d MiB", TR_SAVE_MAX_MEMORY >> 20);
    }
    return paths > TR_SAVE_MAX_PATHS ? say(room, "it names more than the limit of %d assets by path", TR_SAVE_MAX_PATHS)
                                     : NULL;
}
