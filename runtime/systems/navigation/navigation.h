// The navigation system. It holds no state: its surfaces are a cache of the colliders, and agents keep their own.
// Nothing that every game links may call into surface.h, or every game would carry Recast.
#ifndef TR_SYSTEMS_NAVIGATION_NAVIGATION_H
#define TR_SYSTEMS_NAVIGATION_NAVIGATION_H

#include "systems/navigation/neighbours.h"
#include "world/engine.h"

#include <troupe/navigation.h>

typedef struct TrNavSurface TrNavSurface;

typedef struct TrNavigation {
    TR_ARRAY(TrNavSurface *) surfaces; // one for each kind of walker, the newest last
    void (*free_surface)(TrNavSurface *surface);
    TrNeighbours neighbours;
    uint64_t round;       // rises after each frame, and no restore takes it back
    uint64_t tiles_built; // for tests of cost
} TrNavigation;

extern const TrSystem tr_navigation_system;

static inline TrNavigation *tr_navigation_of(const TrWorld *world) {
    return tr_system_data(world->engine, &tr_navigation_system);
}

static inline bool tr_is_finite_point(vec3s point) {
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

// `actor` may be a class's defaults.
TrWalker tr_walker_from(const TrActor *actor, const TrCharacterComponent *character,
                        const TrColliderComponent *capsule);

#endif
