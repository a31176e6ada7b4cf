// The convex pieces of solids, in world space, for a capsule that is tested many times against the same few.
#ifndef TR_GEOMETRY_CONVEX_H
#define TR_GEOMETRY_CONVEX_H

#include "base/memory.h"
#include "geometry/core.h"
#include "geometry/mesh_search.h"

typedef struct TrConvex {
    void *owner;
    TrBounds bounds;
    uint32_t triangle; // its number in its mesh, counting from 1; 0 for a whole solid
    union {
        TrSolid solid;
        TrVector corners[3];
    };
} TrConvex;

typedef struct TrConvexes {
    TrConvex *items;
    size_t count, capacity;
    TrMeshTrail trail; // of the last mesh that was added
} TrConvexes;

// A segment grown by a radius, which is above 0.
typedef struct TrProbe {
    TrVector center, half;
    double radius;
} TrProbe;

// Adds the solid, or those of a mesh's triangles that may meet `within`, in their order.
void tr_convexes_add(TrConvexes *pieces, const TrSolid *solid, const TrBounds *bounds, const TrBounds *within,
                     void *owner);

// The normal points from the piece to the probe, and the point lies on the piece. False if they are `within` or more
// apart.
bool tr_convex_gap(const TrConvex *piece, const TrProbe *probe, double within, TrGap *gap);

typedef struct TrApproach {
    double distance; // at which the gap is down to the clearance
    double urgency;  // and to half of it; the less, the sooner
    TrGap gap;
} TrApproach;

// Whether the probe, going along a unit direction, comes within half the clearance by `limit`. One that starts nearer
// than that, or inside, is stopped only if it goes deeper.
bool tr_convex_stops(const TrConvex *piece, const TrProbe *probe, TrVector direction, double limit, double clearance,
                     TrApproach *approach);

typedef struct TrRest {
    double height; // of the ball's centre
    TrVector point;
} TrRest;

// Where a ball that is lowered from far above comes to rest on the piece. False if it misses, or the piece has no
// closed form for it. An answer below `least` may be no more than a bound.
bool tr_convex_rest(const TrConvex *piece, double x, double z, double radius, double least, TrRest *rest);

// The normal of the face at a contact; at an edge, of the one there that faces up the most, among the owner's pieces.
TrVector tr_convexes_upmost_face(const TrConvexes *pieces, const TrConvex *piece, const TrGap *gap, double tolerance);

// Whether a contact is with no more than the seam between two triangles of one flat face, which the probe is inside.
bool tr_convexes_is_seam(const TrConvexes *pieces, const TrConvex *piece, const TrProbe *probe, const TrGap *gap,
                         double tolerance);

#endif
