// Solids as the triangles that Recast takes.
#ifndef TR_SYSTEMS_NAVIGATION_TRIANGLES_H
#define TR_SYSTEMS_NAVIGATION_TRIANGLES_H

#include "base/memory.h"
#include "geometry/solid.h"
#include "systems/navigation/recast_tile.h"

// All zeros is empty.
typedef struct TrNavTriangles {
    TR_ARRAY(float) corners;
    TR_ARRAY(TrTilePiece) pieces;
    TR_ARRAY(uint64_t) found;
} TrNavTriangles;

// Adds a piece, unless the solid has no triangles. Of a mesh it takes only those that may meet the bounds.
void tr_nav_triangles_add(TrNavTriangles *triangles, const TrSolid *solid, const TrBounds *bounds);
void tr_nav_triangles_free(TrNavTriangles *triangles);

#endif
