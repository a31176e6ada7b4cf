// Plain arrays of the sets that a game keeps looping over while they do not change. They are only a cache, and share
// room that grows with the rows, so that a loop never allocates.
#ifndef TR_WORLD_ACTOR_LISTS_H
#define TR_WORLD_ACTOR_LISTS_H

#include "world/actor_index.h"

// A walk through a set, in spawn order.
typedef struct TrActorScan {
    const TrBitset *set;
    const TrClass *filter; // only this class and its subclasses, or NULL
    uint32_t row;          // the first that it has yet to look at
    bool finished;
} TrActorScan;

// Writes the next actors, and gives how many: `capacity`, unless the scan finishes.
uint32_t tr_actor_lists_fill(const TrActorIndex *index, TrActorScan *scan, TrVisit *visits, uint32_t capacity);

// The members of one of the index's sets that are a `filter`, or all of them if that is NULL; NULL if it is not listed.
// The list lasts until the index's version rises.
const TrActorList *tr_actor_lists_find(const TrActorIndex *index, const TrBitset *set, const TrClass *filter);

// Call it when a loop over a set has run to its end. If the last loop had the same filter and the set has not changed
// since, it makes the list, which costs no more than the loop did.
void tr_actor_lists_note_pass(TrActorIndex *index, const TrBitset *set, const TrClass *filter);

// Forgets every list, and fits their room to the rows.
void tr_actor_lists_reset(TrActorIndex *index);

#endif
