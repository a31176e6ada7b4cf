// Searches, casts and pairs.
#include "base/bits.h"
#include "geometry/tree_lanes.h"

#include <float.h>

void tr_tree_search(TrTreeSearch *search, const TrTree *tree, TrBounds bounds) {
    search->nodes = tree->nodes.items;
    search->bounds = bounds;
    search->stack[0] = 0;
    search->count = tree->nodes.count > 0;
}

bool tr_tree_search_next(TrTreeSearch *search, uint32_t *item) {
    for (uint32_t count = search->count; count;) {
        uint32_t child = search->stack[--count];
        if (tr_child_is_item(child)) {
            search->count = count;
            *item = child / 2;
            return true;
        }
        const TrTreeNode *node = &search->nodes[child / 2];
        uint32_t lanes = tr_node_meets(node, &search->bounds);
        for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
            search->stack[count] = node->children[lane];
            count += lanes >> lane & 1;
        }
    }
    search->count = 0;
    return false;
}

TrPath tr_path(vec3s origin, vec3s direction, vec3s half_size) {
    const float rounding = 8 * FLT_EPSILON;
    float margin = rounding * glms_vec3_max(glms_vec3_abs(origin)) + rounding * glms_vec3_max(half_size) + 1e-18f;
    TrPath path;
    for (uint32_t axis = 0; axis < 3; axis++) {
        float step = direction.raw[axis];
        bool backward = step < 0;
        float reach = backward ? -(half_size.raw[axis] + margin) : half_size.raw[axis] + margin;
        path.near_origin[axis] = origin.raw[axis] + reach;
        path.far_origin[axis] = origin.raw[axis] - reach;
        path.inverse[axis] = step == 0 ? INFINITY : 1 / step;
        path.near_side[axis] = backward ? axis + 3 : axis;
        path.far_side[axis] = backward ? axis : axis + 3;
    }
    return path;
}

bool tr_path_meets(const TrPath *path, const TrBounds *bounds, float max_distance) {
    const float sides[] = {bounds->min.x, bounds->min.y, bounds->min.z, bounds->max.x, bounds->max.y, bounds->max.z};
    float distance;
    return tr_path_enters(path, sides, 1, max_distance, &distance);
}

void tr_tree_cast(TrTreeCast *cast, const TrTree *tree, const TrPath *path) {
    cast->nodes = tree->nodes.items;
    cast->path = *path;
    cast->stack[0] = 0;
    cast->distances[0] = 0;
    cast->count = tree->nodes.count > 0;
}

bool tr_tree_cast_next(TrTreeCast *cast, float max_distance, uint32_t *item) {
    for (uint32_t count = cast->count; count;) {
        uint32_t child = cast->stack[--count];
        if (cast->distances[count] > max_distance) {
            continue;
        }
        if (tr_child_is_item(child)) {
            cast->count = count;
            *item = child / 2;
            return true;
        }
        const TrTreeNode *node = &cast->nodes[child / 2];
        float distances[TR_TREE_WIDTH];
        uint32_t first = count;
        for (uint32_t lanes = tr_node_entered(node, &cast->path, max_distance, distances); lanes; lanes &= lanes - 1) {
            uint32_t lane = tr_lowest_bit(lanes);
            uint32_t at = count++;
            for (; at > first && cast->distances[at - 1] < distances[lane]; at--) {
                cast->stack[at] = cast->stack[at - 1];
                cast->distances[at] = cast->distances[at - 1];
            }
            cast->stack[at] = node->children[lane];
            cast->distances[at] = distances[lane];
        }
    }
    cast->count = 0;
    return false;
}

typedef struct Pairing {
    const TrTreeNode *a, *b;
    TrPairVisitor *visit;
    void *context;
} Pairing;

static void pair_children(const Pairing *pairing, const TrTreeNode *a, uint32_t lane_a, const TrTreeNode *b,
                          uint32_t lane_b);

// One child of `a` with some children of `b`.
static inline void pair_lanes(const Pairing *pairing, const TrTreeNode *a, uint32_t lane, const TrTreeNode *b,
                              uint32_t lanes) {
    TrBounds bounds = tr_node_bounds(a, lane);
    for (lanes &= tr_node_meets(b, &bounds); lanes; lanes &= lanes - 1) {
        pair_children(pairing, a, lane, b, tr_lowest_bit(lanes));
    }
}

static void pair_nodes(const Pairing *pairing, const TrTreeNode *a, const TrTreeNode *b, const TrBounds *b_bounds) {
    for (uint32_t lanes = tr_node_meets(a, b_bounds); lanes; lanes &= lanes - 1) {
        pair_lanes(pairing, a, tr_lowest_bit(lanes), b, b->used);
    }
}

// Two children whose bounds meet.
static void pair_children(const Pairing *pairing, const TrTreeNode *a, uint32_t lane_a, const TrTreeNode *b,
                          uint32_t lane_b) {
    uint32_t child_a = a->children[lane_a];
    uint32_t child_b = b->children[lane_b];
    if (tr_child_is_item(child_a) && tr_child_is_item(child_b)) {
        pairing->visit(pairing->context, child_a / 2, child_b / 2);
        return;
    }
    if (tr_child_is_item(child_a)) {
        pair_lanes(pairing, a, lane_a, &pairing->b[child_b / 2], UINT32_MAX);
        return;
    }
    TrBounds b_bounds = tr_node_bounds(b, lane_b);
    const TrTreeNode *below = &pairing->a[child_a / 2];
    if (!tr_child_is_item(child_b)) {
        pair_nodes(pairing, below, &pairing->b[child_b / 2], &b_bounds);
        return;
    }
    for (uint32_t lanes = tr_node_meets(below, &b_bounds); lanes; lanes &= lanes - 1) {
        pair_children(pairing, below, tr_lowest_bit(lanes), b, lane_b);
    }
}

void tr_tree_pairs(const TrTree *tree, TrPairVisitor *visit, void *context) {
    Pairing pairing = {tree->nodes.items, tree->nodes.items, visit, context};
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TrTreeNode *node = &tree->nodes.items[i];
        for (uint32_t lane = 1; node->used >> lane; lane++) {
            pair_lanes(&pairing, node, lane, node, (1U << lane) - 1);
        }
    }
}

void tr_tree_pairs_between(const TrTree *a, const TrTree *b, TrPairVisitor *visit, void *context) {
    if (a->nodes.count && b->nodes.count) {
        Pairing pairing = {a->nodes.items, b->nodes.items, visit, context};
        pair_nodes(&pairing, a->nodes.items, b->nodes.items, &b->bounds);
    }
}
