// Tiles joined into one mesh. Detour is C++, and only detour_mesh.cpp sees it. Its references and the order of its
// links follow from the order in which tiles were added, so a mesh is always joined afresh, in one order, and never
// edited.
#ifndef TR_SYSTEMS_NAVIGATION_DETOUR_MESH_H
#define TR_SYSTEMS_NAVIGATION_DETOUR_MESH_H

#include "systems/navigation/recast_tile.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TR_NAV_NONE UINT32_MAX

typedef struct TrNavLink {
    uint32_t polygon;
    float middle[3]; // of the edge that the two share
} TrNavLink;

typedef struct TrNavPolygon {
    uint64_t reference;
    uint32_t first_link, link_count;
    uint32_t island; // equal for those that lead to each other
    float low[3], high[3];
    float center[3]; // a little off the middle, so as to lie on no line of symmetry
} TrNavPolygon;

// All zeros is empty.
typedef struct TrNavMesh {
    TrNavPolygon *polygons;
    TrNavLink *links;
    uint32_t polygon_count;
    struct TrDetour *detour;
} TrNavMesh;

typedef struct TrNavSpot {
    uint32_t polygon;
    float at[3];
} TrNavSpot;

// How far from a point to look.
typedef struct TrNavReach {
    float aside, above, below;
    uint32_t island; // TR_NAV_NONE for any
} TrNavReach;

// Copies the tiles, none of which is empty.
void tr_navmesh_join(TrNavMesh *mesh, const TrNavGrid *grid, const TrTileData *tiles, size_t count);
void tr_navmesh_free(TrNavMesh *mesh);

// Ground below the point counts as nearer than it is, since a walker's position is above its feet.
bool tr_navmesh_nearest(const TrNavMesh *mesh, const float point[3], TrNavReach reach, TrNavSpot *nearest);

// Whether a straight walk from the spot ends at the point.
bool tr_navmesh_sees(const TrNavMesh *mesh, const TrNavSpot *from, const float to[3]);

// Pulls a path tight through some polygons, and gives how many corners it has. There is room for `count` + 2.
size_t tr_navmesh_corners(const TrNavMesh *mesh, const uint32_t *corridor, size_t count, const float from[3],
                          const float to[3], TrNavSpot *corners);

// Where a short walk towards the point ends, sliding along the mesh's edges.
void tr_navmesh_slide(const TrNavMesh *mesh, const TrNavSpot *from, const float to[3], float end[3]);

#ifdef __cplusplus
}
#endif

#endif
