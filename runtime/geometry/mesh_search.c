#include "geometry/mesh_search.h"

#include "base/bits.h"
#include "geometry/mesh.h"
#include "geometry/tree_lanes.h"

void tr_mesh_search(TrMeshSearch *search, const TrTriangleMesh *mesh, TrBounds bounds) {
    const TrTreeNode *nodes = mesh->tree.nodes.items;
    uint32_t *queue = search->nodes, queued = mesh->tree.nodes.count > 0, count = 0, next = 0;
    queue[0] = 0;
    for (; next < queued && queued <= TR_FEW_NODES && count <= TR_FEW_TRIANGLES; next++) {
        const TrTreeNode *node = &nodes[queue[next]];
        for (uint32_t lanes = tr_node_meets(node, &bounds); lanes; lanes &= lanes - 1) {
            uint32_t child = node->children[tr_lowest_bit(lanes)];
            if (tr_child_is_item(child)) {
                search->few[count++] = child / 2;
                TR_PREFETCH(&mesh->triangles[child / 2]);
                TR_PREFETCH(&mesh->triangles[child / 2].corners[2].z);
            } else {
                queue[queued++] = child / 2;
                TR_PREFETCH_NODE(&nodes[child / 2]);
            }
        }
    }
    search->count = count;
    search->node_count = next;
    search->many = next < queued;
    if (search->many) {
        tr_tree_search(&search->rest, &mesh->tree, bounds);
    }
}

void tr_mesh_trail(TrMeshTrail *trail, const TrMeshSearch *search, const TrTriangleMesh *mesh) {
    trail->first_node = mesh->tree.nodes.items;
    trail->first_triangle = mesh->triangles;
    trail->node_count = search->node_count < TR_TRAIL_NODES ? search->node_count : TR_TRAIL_NODES;
    trail->triangle_count = search->count < TR_TRAIL_TRIANGLES ? search->count : TR_TRAIL_TRIANGLES;
    // Whole arrays, since a copy of a fixed size takes no call.
    _Static_assert(TR_TRAIL_NODES <= TR_FEW_NODES && TR_TRAIL_TRIANGLES <= TR_FEW_TRIANGLES, "a search has as many");
    memcpy(trail->nodes, search->nodes + search->node_count - trail->node_count, sizeof trail->nodes);
    memcpy(trail->triangles, search->few, sizeof trail->triangles);
}

void tr_mesh_trail_prefetch(const TrMeshTrail *trail) {
    for (uint32_t i = 0; i < trail->node_count; i++) {
        TR_PREFETCH_NODE(&trail->first_node[trail->nodes[i]]);
    }
    for (uint32_t i = 0; i < trail->triangle_count; i++) {
        const TrTriangle *triangle = trail->first_triangle + trail->triangles[i];
        TR_PREFETCH(triangle);
        TR_PREFETCH(&triangle->corners[2].z);
    }
}
