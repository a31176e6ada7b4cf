// The solids that a surface is made from.
#ifndef TR_SYSTEMS_NAVIGATION_OBSTACLES_H
#define TR_SYSTEMS_NAVIGATION_OBSTACLES_H

#include "base/random.h"
#include "base/sort.h"
#include "geometry/solid.h"

#include <troupe/navigation.h>

typedef struct TrObstacle {
    TrSolid solid;
    TrRank rank;   // by spawn order, and then attachment order
    uint64_t hash; // of its shape and its place
} TrObstacle;

typedef TR_ARRAY(TrObstacle) TrObstacles;

static inline uint64_t tr_nav_mix(uint64_t hash, uint64_t word) {
    hash ^= word;
    return tr_random_next(&hash);
}

// Lists what is solid to the walker, in no order, and then `extra` unless it is NULL. Gives a hash of it all, not 0.
uint64_t tr_obstacles_find(TrWorld *world, const TrWalker *walker, const TrSolid *extra, TrObstacles *found);

#endif
