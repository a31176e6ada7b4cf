// Finds items, which are known by an id, from their bounds. The moving items lie in one tree, which is rebuilt whole.
// The fixed ones lie in several trees of rising size, so that adding a few rebuilds only a small tree.
#ifndef TR_GEOMETRY_INDEX_H
#define TR_GEOMETRY_INDEX_H

#include "geometry/tree.h"

enum { TR_INDEX_LAYERS = 5 };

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
    TrIndexLayer layers[TR_INDEX_LAYERS]; // the moving one first
    TrIndexItems staged;
    TR_ARRAY(TrIndexPlace) places; // by id
} TrIndex;

// Offers an item to the next commit, and gives the place for its bounds.
static inline TrBounds *tr_index_stage(TrIndex *index, uint32_t id) {
    TR_PUSH(index->staged.ids, id);
    TR_RESERVE(index->staged.bounds, index->staged.ids.count);
    return &index->staged.bounds.items[index->staged.bounds.count++];
}

// The staged items take the place of all the moving ones.
void tr_index_commit_moving(TrIndex *index);

// The staged items join the fixed ones, and trees that are mostly removed items are rebuilt.
void tr_index_commit_fixed(TrIndex *index);

// The item must be in the index.
void tr_index_remove(TrIndex *index, uint32_t id);

void tr_index_free(TrIndex *index);

typedef void TrIndexVisitor(void *context, uint32_t id);

void tr_index_search(const TrIndex *index, TrBounds bounds, TrIndexVisitor *visit, void *context);

// Follows at most TR_TREE_WAVE paths. In each pair `a` is a path's number and `b` an id on it.
// The visitor may lower the `max_distances`.
void tr_index_cast(const TrIndex *index, const TrPath *paths, const float *max_distances, size_t count,
                   TrPairVisitor *visit, void *context);

// Each pair whose bounds meet and of which one or both move, some at a time.
void tr_index_moving_pairs(const TrIndex *index, TrPairVisitor *visit, void *context);

#endif
