// The answers that come of testing everything against everything, with no index.
#ifndef ALL_PAIRS_H
#define ALL_PAIRS_H

#include "geometry/solid.h"
#include "range.h"

// A collider that takes part.
typedef struct Piece {
    TrColliderComponent *collider;
    TrSolid solid;
    TrTriangleMesh *mesh;
} Piece;

// In spawn order, then attachment order.
typedef TR_ARRAY(Piece) Pieces;

Pieces pieces_of_world(void);
void free_pieces(Pieces *pieces);

// Runs a frame and compares its reports. `open` holds the overlaps that have begun, and is kept up to date.
void check_pass(const Pieces *pieces, Reports *open);

// Each runs queries and compares them, and gives how much they found.
size_t check_actor_overlaps(const Pieces *pieces, const TrActor *actor, TrQueryFilter filter);
size_t check_shape_overlaps(const Pieces *pieces, TrShape shape, TrTransform pose, TrQueryFilter filter);
size_t check_rays(const Pieces *pieces, TrRay ray, float distance, TrQueryFilter filter);
size_t check_sweep(const Pieces *pieces, TrShape shape, TrTransform pose, vec3s move, TrQueryFilter filter);

#endif
