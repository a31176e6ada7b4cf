// The validators of trees and indexes.
#ifndef TR_GEOMETRY_VALIDATE_H
#define TR_GEOMETRY_VALIDATE_H

#include "geometry/index.h"

// Checks that the tree holds each of the items that it was made from once, inside the bounds of every node above it.
void tr_tree_validate(const TrTree *tree, const TrBounds *bounds, size_t count);

// Gives how many items the index holds. Nothing may be staged.
size_t tr_index_validate(const TrIndex *index);

// For an id that has been committed at some time.
bool tr_index_holds(const TrIndex *index, uint32_t id);

#endif
