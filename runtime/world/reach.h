// Which actors the running callbacks can reach. Fields are plain data, so a cache of them cannot be told of a write; it
// can look again at only these. A callback holds its own object, and each one that the engine gives it, until it
// returns. To hold a component is to hold its actor, and to hold a controller is to hold its pawn.
#ifndef TR_WORLD_REACH_H
#define TR_WORLD_REACH_H

#include "base/bitset.h"
#include "base/memory.h"

#include <troupe/object.h>

// Where a callback's holds start.
typedef struct TrReachScope {
    uint32_t rows, sets;
} TrReachScope;

// A cache that has read every actor it cares for, and from then on is told which may change.
typedef struct TrReachWatcher {
    void (*reached)(TrWorld *world, const TrActor *actor); // before anything can write in it
    void (*ended)(TrWorld *world);                         // from now on anything may change
} TrReachWatcher;

// All zeros is empty. Between frames nothing is held and nobody watches.
typedef struct TrReach {
    bool wanted; // somebody may come to watch, so holds are kept
    bool astir;  // something may be held or watched, so one tick must be told from the next
    const TrReachWatcher *watcher;
    const TrBitset *cared_for; // the rows that it is told of
    TrReachScope scope;
    TR_ARRAY(uint32_t) rows;         // held, by the outermost callback first
    TR_ARRAY(const TrBitset *) sets; // of the actor index, each member of which is held
    TR_ARRAY(uint8_t) holds;         // by row
    TR_ARRAY(const TrBitset *) told; // the sets of which the watcher has every member in mind
    bool released;                   // something has been let go since the watcher last caught up
} TrReach;

// The running callback holds the object, which may be NULL. With none running, the watcher is only told.
void tr_reach_hold(TrWorld *world, const TrObject *object);
void tr_reach_hold_set(TrWorld *world, const TrBitset *set);
void tr_reach_hold_fields(TrWorld *world, const TrType *type, const void *value);

// Every running callback holds it. For a change that can put an actor in the hands of the callbacks further out.
void tr_reach_pin(TrWorld *world, const TrActor *actor);

// Lets go of what the running callback holds. `outermost` lets go of what is pinned too.
void tr_reach_release(TrWorld *world, bool outermost);

// The running callback's own object is held only from here on, so a game that nobody watches pays nothing for it.
void tr_reach_watch(TrWorld *world, const TrReachWatcher *watcher, const TrBitset *cared_for);
void tr_reach_end_watch(TrWorld *world);

// The watcher has forgotten the actors that it was told of, except those that are still held.
void tr_reach_catch_up(TrReach *reach);

void tr_reach_free(TrReach *reach);

static inline bool tr_reach_holds(const TrReach *reach, uint32_t row) {
    bool held = row < reach->holds.count && reach->holds.items[row];
    for (size_t i = 0; !held && i < reach->sets.count; i++) {
        held = tr_bitset_has(reach->sets.items[i], row);
    }
    return held;
}

#define TR_REACH(world, object) \
    ((world)->reach.wanted ? tr_reach_hold((TrWorld *)(world), (const TrObject *)(object)) : (void)0)

#endif
