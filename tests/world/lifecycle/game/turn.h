// What the chaos game's own files share.
#ifndef CHAOS_TURN_H
#define CHAOS_TURN_H

#include "chaos.h"

#define OBJECT(object) tr_as(TrObject, object)
#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

// A callback's chance to act.
typedef struct Turn {
    TrEngine *engine;
    TrWorld *world;
    ChaosInstance *instance;
    ChaosObserver *observer;
    const ChaosCall *call;
} Turn;

// Reports a callback, and does a random number of deeds from inside it.
void take_turn(TrEngine *engine, ChaosCall call);

// These go around each call to the runtime.
void begin_deed(const Turn *turn, const ChaosDeed *deed);
void end_deed(const Turn *turn, const ChaosDeed *deed);

static inline int32_t roll(const Turn *turn, int32_t sides) {
    return tr_world_random_int(turn->world, 0, sides - 1);
}

static inline bool chance(const Turn *turn, int32_t percent) {
    return roll(turn, 100) < percent;
}

static inline TrTag pick_tag(const Turn *turn) {
    static const TrTag tags[] = {TAG_RED, TAG_GREEN, TAG_BLUE};
    return tags[roll(turn, COUNT_OF(tags))];
}

// Parts in one place intersect, and in different places do not.
static inline vec3s pick_place(TrWorld *world) {
    return tr_vec3(2 * (float)tr_world_random_int(world, 0, 11), 0, 0);
}

// Each prefers the objects that the callback is about, which may be new or dead. NULL if there is none to pick.
TrActor *pick_actor(const Turn *turn);
TrActor *pick_spawned_actor(const Turn *turn);
TrPawn *pick_pawn(const Turn *turn);
TrComponent *pick_component(const Turn *turn);
TrController *pick_controller(const Turn *turn);
TrObject *pick_ticker(const Turn *turn);

// Each does one deed, or none if it has no target or the world is too full.
typedef void Deed(const Turn *turn);
Deed do_spawn, do_create, do_destroy, do_attach, do_detach, do_tag, do_toggle, do_move, do_answer;
Deed do_possess, do_unpossess, do_restart, do_add_player, do_remove_player, do_set_phase;
Deed do_set_timer, do_clear_timer, do_emit, do_loop, do_pause, do_travel, do_fail;

// NULL once the level has closed.
static inline ChaosMode *turn_mode(const Turn *turn) {
    return tr_cast(ChaosMode, tr_world_mode(turn->world));
}

#endif
