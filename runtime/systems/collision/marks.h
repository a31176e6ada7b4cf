// Lets a query look at only the movers that game code may have changed: those marked because a callback reached their
// actor. The first query of a frame, the first after the pass, and each one of the host's look at all of them.
#ifndef TR_SYSTEMS_COLLISION_MARKS_H
#define TR_SYSTEMS_COLLISION_MARKS_H

#include "systems/collision/collision.h"

// Brings the index up to date for one query, and gives the items of it that the query has to search.
TrIndexItemKinds tr_marks_prepare(TrWorld *world, const TrQueryFilter *filter);

// The next query reads this mover, whatever has been done to it.
void tr_marks_add(TrCollision *collision, uint32_t id);

// Fails if the body has changed behind the queries' backs. For one that is about to leave.
void tr_marks_check(TrWorld *world, uint32_t id);

static inline void tr_marks_cover(TrMarks *marks, const TrColliderComponent *mover) {
    marks->channels |= (uint32_t)mover->channel < 64 ? (uint64_t)1 << mover->channel : 0;
    marks->responses.overlap |= mover->responses.overlap;
    marks->responses.block |= mover->responses.block;
}

#endif
