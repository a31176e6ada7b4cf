// A four-way tree over an array of bounds. An item is its place in that array.
// The order in which it gives items depends on its shape, so callers break their own ties.
#ifndef TR_GEOMETRY_TREE_H
#define TR_GEOMETRY_TREE_H

#include "base/memory.h"
#include "geometry/bounds.h"

enum { TR_TREE_WIDTH = 4, TR_TREE_MAX_DEPTH = 32, TR_TREE_STACK = (TR_TREE_WIDTH - 1) * TR_TREE_MAX_DEPTH + 8 };

typedef struct TrTreeNode {
    float sides[6][TR_TREE_WIDTH];    // of each child: its three minima, then its three maxima
    uint32_t children[TR_TREE_WIDTH]; // twice a node's index, or twice an item plus 1
    uint32_t used;                    // a bit for each child, from the lowest
    float girth;                      // the sum of its bounds' three sizes, when it was built
} TrTreeNode;

typedef TR_ARRAY(uint64_t) TrKeys;

// All zeros is empty.
typedef struct TrTree {
    TR_ARRAY(TrTreeNode) nodes; // the root first
    TrBounds bounds;            // of everything, unless it is empty
    TrKeys keys;                // only for building
    TR_ARRAY(TrBounds) wholes;  // of each node, only for refitting
    size_t item_count;
    // Only for moving one item, and empty until then: TR_TREE_WIDTH times the node above each one, plus its lane there.
    TR_ARRAY(uint32_t) node_seats, item_seats;
} TrTree;

// Replaces the contents, reusing the storage. The bounds are finite, fewer than 2^30, and not kept.
void tr_tree_build(TrTree *tree, const TrBounds *bounds, size_t count);

// The same, but quicker for items that have moved a little: it keeps the tree's shape while that stays good.
void tr_tree_update(TrTree *tree, const TrBounds *bounds, size_t count);

// Gives one item other bounds, and widens the nodes above it. False, with nothing changed, if it has gone so far from
// its neighbours that searches would suffer.
bool tr_tree_move(TrTree *tree, uint32_t item, const TrBounds *bounds);

// Makes room to build `count` items, whatever their bounds.
void tr_tree_reserve(TrTree *tree, size_t count);

// Gives back the storage that only another build would use.
void tr_tree_trim(TrTree *tree);
void tr_tree_free(TrTree *tree);

enum { TR_SEARCH_RING = 256, TR_SEARCH_BATCH = 48 };

// The items whose bounds meet some bounds:
//     for (tr_tree_search(&search, tree, bounds); tr_tree_search_next(&search, &item);)
typedef struct TrTreeSearch {
    const TrTreeNode *nodes;
    TrBounds bounds;
    uint32_t first, end; // of the nodes that wait, round a ring
    uint32_t count;      // of the items that are found and not yet given
    uint32_t waiting[TR_SEARCH_RING];
    uint32_t found[TR_SEARCH_BATCH + TR_TREE_WIDTH];
} TrTreeSearch;

void tr_tree_search(TrTreeSearch *search, const TrTree *tree, TrBounds bounds);

// Replaces `found` with the next items, and gives whether there were any.
bool tr_tree_search_more(TrTreeSearch *search);

static inline bool tr_tree_search_next(TrTreeSearch *search, uint32_t *item) {
    if (!search->count && !tr_tree_search_more(search)) {
        return false;
    }
    *item = search->found[--search->count];
    return true;
}

// The line that a box moves along, widened a little so that rounding never loses an item.
typedef struct TrPath {
    float near_origin[3], far_origin[3], inverse[3];
    uint32_t near_side[3], far_side[3];
} TrPath;

// `half_size` is zero for a ray. Distances are in lengths of `direction`, which may be any.
TrPath tr_path(vec3s origin, vec3s direction, vec3s half_size);

// The items on a path, nearer branches first. `max_distance` may shrink from call to call; an item at exactly that
// distance is still given:
//     for (tr_tree_cast(&cast, tree, &path); tr_tree_cast_next(&cast, nearest, &item);)
typedef struct TrTreeCast {
    const TrTreeNode *nodes;
    TrPath path;
    float limit; // the last given to tr_tree_cast_shorten
    uint32_t count;
    uint32_t stack[TR_TREE_STACK];
    float distances[TR_TREE_STACK];
} TrTreeCast;

void tr_tree_cast(TrTreeCast *cast, const TrTree *tree, const TrPath *path);
bool tr_tree_cast_next(TrTreeCast *cast, float max_distance, uint32_t *item);

// Casts that take their steps in turn, so that the processor can work on one while another waits for memory.
enum { TR_TREE_WAVE = 32 };

// Forgets what lies beyond a distance, which must not grow from call to call.
void tr_tree_cast_shorten(TrTreeCast *cast, float max_distance);

// Brings each of at most TR_TREE_WAVE shortened casts to its next item, or to its end.
void tr_tree_casts_advance(TrTreeCast *const *casts, size_t count);

typedef struct TrIdPair {
    uint32_t a, b;
} TrIdPair;

// Told of some pairs of items whose bounds meet. It may overwrite them.
typedef void TrPairVisitor(void *context, TrIdPair *pairs, size_t count);

// Each pair within a tree, once.
void tr_tree_pairs(const TrTree *tree, TrPairVisitor *visit, void *context);

// Each item of `a` with each of `b` that it meets.
void tr_tree_pairs_between(const TrTree *a, const TrTree *b, TrPairVisitor *visit, void *context);

#endif
