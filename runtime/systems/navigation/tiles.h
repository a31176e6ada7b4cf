// Cuts obstacles into tiles. A tile is a pure function of the obstacles that touch it, so each is kept under a hash of
// those, and found again after a rollback or a load.
#ifndef TR_SYSTEMS_NAVIGATION_TILES_H
#define TR_SYSTEMS_NAVIGATION_TILES_H

#include "systems/navigation/detour_mesh.h"
#include "systems/navigation/obstacles.h"

typedef struct TrKeptTile {
    uint64_t hash;
    uint64_t used; // in which joining last; 0 for an empty place
    TrTileData data;
} TrKeptTile;

// All zeros is empty.
typedef struct TrTileCache {
    TrKeptTile *places;
    size_t count, capacity;
    uint64_t joinings;
} TrTileCache;

// Makes the mesh of these obstacles. Past a limit, it fails and leaves the mesh empty.
bool tr_tiles_join(TrWorld *world, TrTileCache *cache, const TrNavGrid *grid, const TrObstacles *obstacles,
                   TrNavMesh *mesh);
void tr_tiles_free(TrTileCache *cache);

#endif
