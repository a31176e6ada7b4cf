// A world's collision state, and where the rest of the simulation meets it.
#ifndef TR_SYSTEMS_COLLISION_COLLISION_H
#define TR_SYSTEMS_COLLISION_COLLISION_H

#include "base/sort.h"
#include "geometry/index.h"
#include "systems/collision/meshes.h"
#include "systems/collision/query.h"
#include "world/engine.h"

typedef enum TrOverlapStage {
    TR_OVERLAP_OVER,
    TR_OVERLAP_OPEN,
    // The rest last only while the pass reports.
    TR_OVERLAP_FOUND,     // its begin has yet to be reported
    TR_OVERLAP_BEGINNING, // its begin is being reported
    TR_OVERLAP_PARTED,    // its end has yet to be reported
} TrOverlapStage;

typedef struct TrOverlap {
    TrColliderComponent *colliders[2]; // a's and b's; not to be followed once it is over
    TrOverlapStage stage;
    uint32_t next[2]; // of the chains: each collider's next overlap, counting from 1
} TrOverlap;

typedef TR_ARRAY(TrOverlap) TrOverlaps;

typedef struct TrOverlapChain {
    const TrColliderComponent *collider; // NULL for an empty place; it may have been freed
    uint32_t first;                      // counting from 1
} TrOverlapChain;

// All that a collider's solid is made from, a mesh's vertices aside. It has no padding.
typedef struct TrStance {
    TrTransform actor, offset;
    uint32_t shape[4];
} TrStance;

// What it takes to tell whether a collider has changed. These lie together, since the pass reads every mover's.
typedef struct TrWatch {
    TrColliderComponent *collider;
    const TrActor *actor;
    uint32_t body;
    bool known;       // the stance and the solid have been read
    bool sound;       // the solid takes part
    bool indexed : 1; // the index holds it
    bool placed : 1;  // the index has it as it was read, or lacks it because it takes no part
    bool meshed;      // the body's mesh, or its lack of one, was made from the stance's shape
    TrStance stance;
} TrWatch;

typedef TR_ARRAY(TrWatch) TrWatches;

// A collider in the world, as it was last read.
typedef struct TrBody {
    TrColliderComponent *collider; // NULL while the body is spare
    const TrActor *actor;
    TrSolid solid;
    TrBounds own_bounds; // about the solid's centre
    uint32_t watch;      // its place among the movers, or among the settled
    uint32_t crowd;      // of a settled one, its place in the crowd, counting from 1; 0 while it is alone
    bool settled;        // it is fixed, and no longer looked at
    TrSharedMesh *mesh;
    uint64_t model_serial; // which loading of its model the mesh was made from
    uint64_t era;          // when it last joined the movers or settled
} TrBody;

// Two colliders that intersect; `a` has the lower id.
typedef struct TrPair {
    TrColliderComponent *a, *b;
    TrPenetration penetration;
    uint32_t overlap; // counting from 1; 0 if they block
} TrPair;

typedef struct TrFixedPair {
    TrIdPair bodies;
    TrPair pair;
} TrFixedPair;

// A settled body whose bounds have met another's, and the answers with which its fixed pairs were found.
typedef struct TrCrowded {
    const TrColliderComponent *collider;
    uint64_t answered; // the channels that it does not ignore
    TrChannel channel;
    uint32_t body;
} TrCrowded;

typedef TR_ARRAY(uint32_t) TrBodyIds;

// What marks.h keeps. None of it outlasts a frame.
typedef struct TrMarks {
    bool in_use;  // every mover has been looked at, and those that may have changed since are listed here
    bool trusted; // a query has relied on that
    bool unheld;  // some of the marked may be held by no callback
    TrBodyIds marked;
    TrBodyIds lagging;       // no longer marked, but their poses have yet to be read
    TR_ARRAY(uint8_t) notes; // by body
    // Each mover's are among these, so a query that wants none of them passes over all the movers.
    uint64_t channels;
    TrResponses responses;
} TrMarks;

// All zeros is empty.
typedef struct TrCollision {
    // The state, in its faster form. Between frames: the open ones in the order of reports, among some that are over.
    TrOverlaps overlaps;

    // The rest is a cache of the actors.
    TR_ARRAY(TrOverlapChain) chains; // a hash table, which is empty until an overlap has to be found by its collider
    TR_ARRAY(TrBody) bodies;         // by id; 0 is nobody's
    size_t body_count;
    TrBodyIds spare_bodies;
    TrWatches movers, settled;
    TrMarks marks;
    uint64_t looks; // at one mover each, for tests of cost
    TrIndex index;
    TR_ARRAY(TrCrowded) crowd;
    TR_ARRAY(TrFixedPair) fixed_pairs; // those of which one answers the other's channel
    bool fixed_pairs_lapsed;           // some of them have lost a body
    uint64_t era;
    TR_ARRAY(uint8_t) turns; // by body: when it is audited
    uint64_t asset_changes;  // how many the model colliders have followed
    TrMeshCache meshes;      // it outlasts a level, since snapshots hold meshes
    // Of the tape's sections: the cache, and its fixed part. Adding, removing or refreshing a collider sets them to 0.
    // Moving one does not: the next look sees that.
    uint64_t edition, fixed_edition;

    // Room to work in. The pass has its own, since its handlers may query.
    TR_ARRAY(TrPair) pairs;
    size_t overlapping_pairs;
    TrOrder pair_order;
    TrOverlaps earlier_overlaps;
    TrBodyIds settling; // the fixed ones among the movers
    TrOrder order;
    TrBodyIds found;
    TR_ARRAY(TrNearCollider) near;
    TR_ARRAY(TrContact) contacts;
    TR_ARRAY(TrQueryHit) hits;
} TrCollision;

typedef struct TrCollisionSystem {
    TrCollisionState state; // gathered from the cache's overlaps
    TrCollision cache;
} TrCollisionSystem;

extern const TrSystem tr_collision_system;

static inline TrCollisionSystem *tr_collision_system_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_collision_system);
}

static inline TrCollision *tr_collision_of(const TrWorld *world) {
    return &tr_collision_system_of(world->engine)->cache;
}

// A collider enters or leaves the pass and the queries.
void tr_collision_add(TrWorld *world, TrComponent *component);
void tr_collision_remove(TrWorld *world, TrComponent *component);

// For a collider with `fits_mesh`. The caller sees to it that its body is read again.
void tr_collider_fit_own_mesh(TrColliderComponent *collider);

// The pass: finds the colliders that meet, and reports their hits and overlaps.
void tr_collision_report(TrWorld *world);

// Checks this frame's share of the fixed colliders and the meshes, and fails if one has changed with no refresh.
void tr_collision_audit(TrWorld *world);

// Each reports the ends of open overlaps.
void tr_overlaps_end_component(TrWorld *world, TrComponent *component);
void tr_overlaps_end_actor(TrWorld *world, TrActor *actor);
void tr_overlaps_end_all(TrWorld *world);

// Makes every cache afresh from the world's actors and `overlaps`. It runs no game code, and follows no stale pointer.
void tr_collision_rebuild(TrWorld *world);

void tr_collision_validate(const TrEngine *engine);
// The overlaps and the caches. The colliders must go back, to the same addresses, with them.
void tr_collision_tape(TrEngine *engine, TrTape *tape);

// Forgets everything, without touching a collider.
void tr_collision_free(TrCollision *collision);

#endif
