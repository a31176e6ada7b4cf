// The triangles of a mesh whose bounds meet some bounds in its own space, in no order:
//     for (tr_mesh_search(&search, mesh, bounds); tr_mesh_search_next(&search, &item);)
// A large mesh is seldom in the cache, so a search that finds few goes a level at a time, and waits for all of a
// level's memory at once.
#ifndef TR_GEOMETRY_MESH_SEARCH_H
#define TR_GEOMETRY_MESH_SEARCH_H

#include "geometry/solid.h"
#include "geometry/tree.h"

enum { TR_FEW_TRIANGLES = 48, TR_FEW_NODES = 96, TR_TRAIL_NODES = 20, TR_TRAIL_TRIANGLES = 20 };

typedef struct TrMeshSearch {
    bool many;
    uint32_t count; // of the few that are left
    uint32_t few[TR_FEW_TRIANGLES + TR_TREE_WIDTH];
    uint32_t node_count;
    uint32_t nodes[TR_FEW_NODES + TR_TREE_WIDTH]; // that it has read, from the root down
    TrTreeSearch rest;
} TrMeshSearch;

void tr_mesh_search(TrMeshSearch *search, const TrTriangleMesh *mesh, TrBounds bounds);

static inline bool tr_mesh_search_next(TrMeshSearch *search, uint32_t *item) {
    if (search->many) {
        return tr_tree_search_next(&search->rest, item);
    }
    if (!search->count) {
        return false;
    }
    *item = search->few[--search->count];
    return true;
}

struct TrTriangle;

// The lowest nodes and the triangles that a search read. It is only ever prefetched, so it may be stale.
typedef struct TrMeshTrail {
    const TrTreeNode *first_node;
    const struct TrTriangle *first_triangle;
    uint32_t node_count, triangle_count;
    uint32_t nodes[TR_TRAIL_NODES], triangles[TR_TRAIL_TRIANGLES];
} TrMeshTrail;

// For a search that has given nothing yet.
void tr_mesh_trail(TrMeshTrail *trail, const TrMeshSearch *search, const TrTriangleMesh *mesh);
void tr_mesh_trail_prefetch(const TrMeshTrail *trail);

#endif
