#include "geometry/mesh_search.h"

#include "base/bits.h"
#include "geometry/mesh.h"
#include "geometry/tree_lanes.h"

enum { MOST_NODES = 96 };

void tr_mesh_search(TrMeshSearch *search, const TrTriangleMesh *mesh, TrBounds bounds) {
    const TrTreeNode *nodes = mesh->tree.nodes.items;
    uint32_t queue[MOST_NODES + TR_TREE_WIDTH], queued = mesh->tree.nodes.count > 0, count = 0, next = 0;
    queue[0] = 0;
    for (; next < queued && queued <= MOST_NODES && count <= TR_FEW_TRIANGLES; next++) {
        const TrTreeNode *node = &nodes[queue[next]];
        for (uint32_t lanes = tr_node_meets(node, &bounds); lanes; lanes &= lanes - 1) {
            uint32_t child = node->children[tr_lowest_bit(lanes)];
            if (tr_child_is_item(child)) {
                search->few[count++] = child / 2;
                TR_PREFETCH(&mesh->triangles[child / 2]);
                TR_PREFETCH(&mesh->triangles[child / 2].corners[2].z);
            } else {
                queue[queued++] = child / 2;
                TR_PREFETCH(&nodes[child / 2]);
                TR_PREFETCH(nodes[child / 2].sides[4]);
                TR_PREFETCH(&nodes[child / 2].used);
            }
        }
    }
    search->count = count;
    search->many = next < queued;
    if (search->many) {
        tr_tree_search(&search->rest, &mesh->tree, bounds);
    }
}
