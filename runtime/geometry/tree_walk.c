// Searches and casts.
#include "base/bits.h"
#include "geometry/tree_lanes.h"

#include <float.h>
#include <string.h>

void tr_tree_search(TrTreeSearch *search, const TrTree *tree, TrBounds bounds) {
    search->nodes = tree->nodes.items;
    search->bounds = bounds;
    search->waiting[0] = search->first = search->count = 0;
    search->end = tree->nodes.count > 0;
}

// A large tree is seldom in the cache, so this goes a level at a time, and waits for all of a level's memory at once.
// Once the ring has only a stack's room left it goes down from the newest node instead, so the ring cannot overflow.
bool tr_tree_search_more(TrTreeSearch *search) {
    const TrTreeNode *nodes = search->nodes;
    const TrBounds bounds = search->bounds;
    uint32_t first = search->first, end = search->end, count = 0;
    while (first != end && count < TR_SEARCH_BATCH) {
        bool roomy = end - first < TR_SEARCH_RING - TR_TREE_STACK;
        const TrTreeNode *node = &nodes[search->waiting[(roomy ? first++ : --end) % TR_SEARCH_RING]];
        for (uint32_t lanes = tr_node_meets(node, &bounds); lanes; lanes &= lanes - 1) {
            uint32_t child = node->children[tr_lowest_bit(lanes)];
            if (tr_child_is_item(child)) {
                search->found[count++] = child / 2;
            } else {
                search->waiting[end++ % TR_SEARCH_RING] = child / 2;
                TR_PREFETCH_NODE(&nodes[child / 2]);
            }
        }
    }
    search->first = first;
    search->end = end;
    search->count = count;
    return count;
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

void tr_tree_cast(TrTreeCast *cast, const TrTree *tree, const TrPath *path) {
    cast->nodes = tree->nodes.items;
    cast->path = *path;
    cast->limit = INFINITY;
    cast->stack[0] = 0;
    cast->distances[0] = 0;
    cast->count = tree->nodes.count > 0;
}

// Stacks the children that the path enters, the nearest on top. Counting each one's place takes no branch.
static inline uint32_t stack_entered(TrTreeCast *cast, uint32_t count, const TrTreeNode *node, float max_distance) {
    float distances[TR_TREE_WIDTH];
    uint32_t lanes = tr_node_entered(node, &cast->path, max_distance, distances);
    // Distances are compared by their bits, which sort as the floats do, with the child's number to break ties. A child
    // that is missed sorts as the nearest, so it is written above the top of the stack and ignored.
    int32_t keys[TR_TREE_WIDTH];
    memcpy(keys, distances, sizeof keys);
    int32_t places[TR_TREE_WIDTH] = {0};
    for (int32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        keys[lane] = (keys[lane] & (INT32_MAX - 3)) | lane | (lanes & 1U << lane ? 0 : INT32_MIN);
    }
    for (int other = 0; other < TR_TREE_WIDTH; other++) {
        for (int lane = 0; lane < TR_TREE_WIDTH; lane++) {
            places[lane] += keys[other] > keys[lane];
        }
    }
    uint32_t entered = 0;
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        cast->stack[count + places[lane]] = node->children[lane];
        cast->distances[count + places[lane]] = distances[lane];
        entered += lanes >> lane & 1;
    }
    return count + entered;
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
        // Every child, since finding the nearest takes about as long as fetching it. The root stands in for an item.
        for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
            uint32_t below = node->children[lane], is_node = !tr_child_is_item(below);
            TR_PREFETCH_NODE(&cast->nodes[below / 2 & -is_node]);
        }
        count = stack_entered(cast, count, node, max_distance);
    }
    cast->count = 0;
    return false;
}

void tr_tree_cast_shorten(TrTreeCast *cast, float max_distance) {
    if (max_distance >= cast->limit) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cast->count; i++) {
        float distance = cast->distances[i];
        cast->stack[kept] = cast->stack[i];
        cast->distances[kept] = distance;
        kept += distance <= max_distance;
    }
    cast->count = kept;
    cast->limit = max_distance;
}

// Whether the top of the stack is a node rather than an item. If so, it prefetches the node. It takes no branch.
static inline bool faces_node(const TrTreeCast *cast) {
    uint32_t any = cast->count > 0, child = cast->stack[cast->count - any];
    uint32_t is_node = any & !tr_child_is_item(child);
    TR_PREFETCH_NODE(&cast->nodes[child / 2 & -is_node]);
    return is_node;
}

void tr_tree_casts_advance(TrTreeCast *const *casts, size_t count) {
    TrTreeCast *walking[TR_TREE_WAVE];
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        walking[left] = casts[i];
        left += faces_node(casts[i]);
    }
    while (left) {
        for (size_t i = 0; i < left; i++) {
            TrTreeCast *cast = walking[i];
            uint32_t top = cast->count - 1;
            cast->count = stack_entered(cast, top, &cast->nodes[cast->stack[top] / 2], cast->limit);
        }
        size_t kept = 0;
        for (size_t i = 0; i < left; i++) {
            walking[kept] = walking[i];
            kept += faces_node(walking[i]);
        }
        left = kept;
    }
}
