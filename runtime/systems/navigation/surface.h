// Where one kind of walker can go. It is a pure function of the colliders, and is compared with them before it is used.
#ifndef TR_SYSTEMS_NAVIGATION_SURFACE_H
#define TR_SYSTEMS_NAVIGATION_SURFACE_H

#include "systems/navigation/fields.h"
#include "systems/navigation/navigation.h"
#include "systems/navigation/tiles.h"

typedef struct TrNavMap {
    const TrNavSurface *surface;
    uint64_t hash; // of the obstacles that it was made from; 0 if it must be made again
    TrNavMesh mesh;
    TrNavFields fields;

    // Room to work in.
    TR_ARRAY(uint32_t) corridor;
    TR_ARRAY(TrNavSpot) corners;
} TrNavMap;

struct TrNavSurface {
    TrWalker walker; // rounded up, so that walkers of about one size share it
    TrNavGrid grid;
    TrTileCache tiles;
    TrObstacles obstacles;
    TrNavMap real;
    TrNavMap supposed; // with one more obstacle
    uint64_t round;    // in which agents last compared it with the colliders
};

// NULL, with an error, if the walker makes no sense.
TrNavSurface *tr_surface_of(TrWorld *world, TrWalker walker);

// As the colliders stand, and with `extra` unless that is NULL.
TrNavMap *tr_surface_map(TrWorld *world, TrNavSurface *surface, const TrSolid *extra);

// The same for agents, who compare it with the colliders only once a frame.
TrNavMap *tr_surface_frame_map(TrWorld *world, TrNavSurface *surface);

#endif
