// A snapshot's copy of the collision state and its caches. A part that has not changed is not copied again, either way.
#ifndef TR_SYSTEMS_COLLISION_COPY_H
#define TR_SYSTEMS_COLLISION_COPY_H

#include "object/tape.h"
#include "systems/collision/collision.h"

typedef struct TrHeldMesh {
    TrSharedMesh *mesh;
    uint64_t model_serial;
    uint32_t body;
    uint32_t shape[4]; // its watch's, as is `meshed`
    bool meshed;
} TrHeldMesh;

// All zeros is empty.
typedef struct TrCollisionCopy {
    TrTape overlaps, bodies, fixed;
    uint64_t edition, fixed_edition, asset_changes;
    TR_ARRAY(TrHeldMesh) meshes; // it counts as a user of each
} TrCollisionCopy;

// `last_edition` counts for the whole engine, so that no two caches get the same name.
void tr_collision_copy_take(TrCollisionCopy *copy, TrCollision *collision, uint64_t *last_edition);

// The colliders must go back, to the same addresses, with it.
void tr_collision_copy_restore(const TrCollisionCopy *copy, TrCollision *collision);

void tr_collision_copy_free(TrCollisionCopy *copy, TrCollision *collision);

#endif
