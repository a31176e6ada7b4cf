// The chaos game, as a host and an observer see it. It decides everything from tr_world_random and its schema fields,
// and plays the same whether or not it is observed.
#ifndef CHAOS_H
#define CHAOS_H

#include "chaos.gen.h"

// clang-format off
// Each place where game code runs, and the percent chance that it does something there.
#define CHAOS_SITES(X) \
    X(HOST, 60) \
    X(CONFIGURE, 40) \
    X(LOOP_BODY, 25) \
    X(ACTOR_BEGIN, 40) \
    X(ACTOR_TICK, 45) \
    X(ACTOR_END, 35) \
    X(COMPONENT_BEGIN, 30) \
    X(COMPONENT_TICK, 30) \
    X(COMPONENT_END, 25) \
    X(CONTROLLER_BEGIN, 60) \
    X(CONTROLLER_TICK, 50) \
    X(CONTROLLER_END, 50) \
    X(PLAYER_STATE_BEGIN, 60) \
    X(PLAYER_STATE_END, 50) \
    X(GAME_STATE_BEGIN, 70) \
    X(GAME_STATE_END, 70) \
    X(MODE_BEGIN, 70) \
    X(MODE_TICK, 70) \
    X(MODE_END, 70) \
    X(POSSESSED, 60) \
    X(UNPOSSESSED, 60) \
    X(SPAWN_POINT, 50) \
    X(PAWN_DIED, 80) \
    X(TIMER, 40) \
    X(HIT_EVENT, 15) \
    X(HIT, 15) \
    X(BEGIN_EVENT, 25) \
    X(OVERLAP_BEGIN, 25) \
    X(END_EVENT, 25) \
    X(OVERLAP_END, 25) \
    X(PING, 4) \
    X(HOST_PING, 50) \
    X(ACTOR_SPAWNED, 30) \
    X(ACTOR_DESTROYED, 40) \
    X(POSSESSION_CHANGED, 40) \
    X(MATCH_PHASE, 60) \
    X(WORLD_OPENING, 70) \
    X(WORLD_CLOSING, 70) \
    X(WORLD_CLOSED, 70) \
    X(WORLD_OPENED, 70) \
    X(INSTANCE_OPENED, 70) \
    X(INITIALIZE, 0) \
    X(SHUTDOWN, 0)

// Each thing that it can do, and its weight. SPAWN_CREATED only ever follows CREATE.
#define CHAOS_OPS(X) \
    X(SPAWN, 55) \
    X(CREATE, 35) \
    X(SPAWN_CREATED, 0) \
    X(DESTROY, 80) \
    X(ATTACH, 60) \
    X(DETACH, 60) \
    X(TAG, 80) \
    X(POSSESS, 70) \
    X(UNPOSSESS, 25) \
    X(RESTART, 25) \
    X(ADD_PLAYER, 35) \
    X(REMOVE_PLAYER, 20) \
    X(SET_PHASE, 25) \
    X(SET_TIMER, 80) \
    X(CLEAR_TIMER, 50) \
    X(EMIT, 25) \
    X(LOOP, 45) \
    X(TOGGLE, 60) \
    X(MOVE, 60) \
    X(ANSWER, 30) \
    X(PAUSE, 30) \
    X(TRAVEL, 6) \
    X(FAIL, 4)
// clang-format on

#define CHAOS_SITE_(name, chance) SITE_##name,
#define CHAOS_OP_(name, weight) OP_##name,
typedef enum ChaosSite { CHAOS_SITES(CHAOS_SITE_) SITE_COUNT } ChaosSite;
typedef enum ChaosOp { CHAOS_OPS(CHAOS_OP_) OP_COUNT } ChaosOp;

typedef enum ChaosLookup {
    LOOKUP_ACTORS,
    LOOKUP_BY_TAG,
    LOOKUP_PROPS,
    LOOKUP_PARTS,
    LOOKUP_GEARS,
    LOOKUP_CONTROLLERS,
    LOOKUP_PLAYERS,
    LOOKUP_PLAYER_STATES,
    LOOKUP_COUNT
} ChaosLookup;

// Timers are set in whole beats, so that an observer can count their time exactly.
enum { BEATS_PER_FRAME = 4, BEATS_PER_SECOND = 60 * BEATS_PER_FRAME };

// One run of game code.
typedef struct ChaosCall {
    ChaosSite site;
    TrObject *self;       // NULL for the host
    TrObject *other;      // the actor or pawn that it was told about, or the object that a loop visits
    TrObject *controller; // the controller that it was told about
    TrObject *parts[2];   // the colliders of a pair: a's or its own first
    int32_t number;       // its reason, token, phase or level
    float dt;
} ChaosCall;

// One call to the runtime.
typedef struct ChaosDeed {
    ChaosOp op;
    TrObject *target; // for a spawn or a new player, known only afterwards
    TrObject *other;  // the component, the pawn or the timer's argument
    int32_t number;   // the token, phase, level, lookup or player index
    int32_t amount;   // a timer's beats, or the next level's crowd
    TrTag tag;
    TrTimer timer;
    bool flag; // tag added, timer repeats, world paused, player gets a pawn, or (afterwards) loop left early
} ChaosDeed;

// What an engine's `user` points at, unless it is NULL. The calls nest.
typedef struct ChaosObserver ChaosObserver;
struct ChaosObserver {
    void (*enter)(ChaosObserver *observer, const ChaosCall *call);
    void (*leave)(ChaosObserver *observer, const ChaosCall *call);
    void (*before)(ChaosObserver *observer, const ChaosDeed *deed);
    void (*after)(ChaosObserver *observer, const ChaosDeed *deed);
};

// Subscribes the host's handler. Once for each engine.
void chaos_subscribe(TrEngine *engine);

// Lets the host act between two frames.
void chaos_host_turn(TrEngine *engine);

// Equal for two engines only if the same callbacks ran and did the same things.
uint64_t chaos_history(const TrEngine *engine);

#endif
