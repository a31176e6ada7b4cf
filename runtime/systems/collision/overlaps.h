// Telling the game of pairs, and keeping each begin matched with one end.
#ifndef TR_SYSTEMS_COLLISION_OVERLAPS_H
#define TR_SYSTEMS_COLLISION_OVERLAPS_H

#include "systems/collision/collision.h"

// Brings the overlaps up to the pass's sorted pairs, and tells each pair that overlaps which one is its own.
void tr_overlaps_match(TrCollision *collision);

// The pass's hits and begins, then its ends.
void tr_pairs_report(TrWorld *world);

#endif
