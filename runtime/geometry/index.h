// Finds items, which are known by an id, from their bounds. The moving items lie in one tree, where each can be moved a
// little. The fixed ones lie in several trees of rising size, so that adding a few rebuilds only a small tree. So do
// the late ones: moving items that have come, or gone far, since their tree was last made whole.
#ifndef TR_GEOMETRY_INDEX_H
#define TR_GEOMETRY_INDEX_H

#include "geometry/tree.h"

// Layer 0 is the moving one.
enum { TR_INDEX_FIRST_FIXED = 1, TR_INDEX_FIRST_LATE = 5, TR_INDEX_LAYERS = 10 };

typedef enum TrIndexItemKinds { TR_INDEX_FIXED, TR_INDEX_ALL } TrIndexItemKinds;

typedef struct TrIndexItems {
    TR_ARRAY(uint32_t) ids; // 0 where one has been removed
    TR_ARRAY(TrBounds) bounds;
} TrIndexItems;

typedef struct TrIndexLayer {
    TrTree tree;
    TrIndexItems items;
    size_t live;
} TrIndexLayer;

typedef struct TrIndexPlace {
    uint32_t layer, item;
} TrIndexPlace;

// All zeros is empty. Ids are small, and count from 1.
typedef struct TrIndex {
    TrIndexLayer layers[TR_INDEX_LAYERS];
    TrIndexItems staged;
    TR_ARRAY(TrIndexPlace) places; // by id
    bool untidy; // items have been moved, or have come late, since the moving ones were last committed
} TrIndex;

// Offers an item to the next commit, and gives the place for its bounds.
static inline TrBounds *tr_index_stage(TrIndex *index, uint32_t id) {
    TR_PUSH(index->staged.ids, id);
    TR_RESERVE(index->staged.bounds, index->staged.ids.count);
    return &index->staged.bounds.items[index->staged.bounds.count++];
}

// The staged items take the place of all the moving ones.
void tr_index_commit_moving(TrIndex *index);

// The staged items join the moving ones.
void tr_index_commit_late(TrIndex *index);

// Gives a moving item other bounds. One that has gone far is removed and staged instead.
void tr_index_move(TrIndex *index, uint32_t id, const TrBounds *bounds);

// The staged items join the fixed ones, and trees that are mostly removed items are rebuilt.
void tr_index_commit_fixed(TrIndex *index);

// The item must be in the index.
void tr_index_remove(TrIndex *index, uint32_t id);

void tr_index_free(TrIndex *index);

bool tr_index_has_any(const TrIndex *index, TrIndexItemKinds kinds);

typedef void TrIndexVisitor(void *context, uint32_t id);

void tr_index_search(const TrIndex *index, TrIndexItemKinds kinds, TrBounds bounds, TrIndexVisitor *visit,
                     void *context);

// Follows at most TR_TREE_WAVE paths. In each pair `a` is a path's number and `b` an id on it.
// The visitor may lower the `max_distances`.
void tr_index_cast(const TrIndex *index, TrIndexItemKinds kinds, const TrPath *paths, const float *max_distances,
                   size_t count, TrPairVisitor *visit, void *context);

// Each pair whose bounds meet and of which one or both move, some at a time. The index must be tidy.
void tr_index_moving_pairs(const TrIndex *index, TrPairVisitor *visit, void *context);

#endif
