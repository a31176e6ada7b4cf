// Choosing an actor to inspect. Each gives a live actor, or NULL.
#ifndef TR_APP_OVERLAY_PICK_H
#define TR_APP_OVERLAY_PICK_H

#include <troupe/object.h>

const TrActor *tr_pick_by_id(const TrWorld *world, uint64_t id);

// The actor spawned after or before the one with this id, which may have died. It wraps round.
const TrActor *tr_pick_next(const TrWorld *world, uint64_t id);
const TrActor *tr_pick_previous(const TrWorld *world, uint64_t id);

// The actor whose position is right at a point of the picture; else the collider under it; else a position near it.
const TrActor *tr_pick_at(TrWorld *world, vec2s point);

#endif
