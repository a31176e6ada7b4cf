// The drawables of frozen actors, kept from picture to picture. Each is first made by the code that adds any other
// actor's, and goes back into a scene in its actor's turn, so the picture is the one that it would be without this.
#ifndef TR_RENDER_SCENERY_SCENERY_H
#define TR_RENDER_SCENERY_SCENERY_H

#include "base/bitset.h"
#include "render/scene_parts.h"
#include "render/scenery/clusters.h"

typedef struct TrKeptLook {
    TrLook look;
    uint32_t users; // 0 if its place is free
} TrKeptLook;

typedef struct TrKeptActor {
    uint32_t first, count; // of the drawables
    bool redrawn; // it has a billboard or a skin, so it is culled as scenery but added to a scene as any other actor is
    bool casts_shadow;
    bool plain;    // it is one opaque mesh,
    bool haunted;  // but a member that its row once had may still mark it as seen
    uint32_t look; // of that mesh
} TrKeptActor;

// All zeros is empty.
typedef struct TrScenery {
    // What it was made from.
    const TrEngine *engine;
    uint64_t version, asset_changes, mesh_frame;
    TR_ARRAY(uint64_t) serials; // by asset: one more than its serial, or 0 if nothing here uses it

    TrBitset judged;              // the rows that have been looked at
    TrBitset kept;                // those of them that a scene's walk leaves out, unless they are marked
    TR_ARRAY(TrKeptActor) actors; // by row
    TR_ARRAY(TrKeptDrawable) drawables;
    TR_ARRAY(TrInstance) instances; // in step with those; a mesh's position is its origin in the world
    TR_ARRAY(TrKeptLook) looks;
    TR_ARRAY(uint32_t) free_looks;
    uint32_t recent_looks[1 << TR_RECENT_LOOK_BITS];
    size_t custom_looks;
    TrClusters clusters;
    size_t tidy_clusters; // how many there were when they were last made afresh
    size_t dropped;       // drawables of actors that have left since

    TR_ARRAY(uint64_t) seen, casting; // bits by row, for the picture in hand
    TrScene draft;                    // where an actor's drawables are made
} TrScenery;

// Lets go of the actors that have changed, and keeps those that have stayed frozen since the last picture.
void tr_scenery_update(TrScenery *scenery, TrResources *resources, const TrWorld *world);

// Lets go of everything.
void tr_scenery_forget(TrScenery *scenery);

void tr_scenery_free(TrScenery *scenery);

// Marks in `seen` the rows that may be in view. Some may no longer be kept.
void tr_scenery_cull(TrScenery *scenery, const TrViewpoint *view, const TrWorld *world);

// Adds the drawables of a kept row.
void tr_scenery_add(const TrScenery *scenery, TrScene *scene, TrResources *resources, const TrWorld *world,
                    uint32_t row);

// The same for one that is marked as seen. Most are plain, and the mark has then done their culling.
static inline void tr_scenery_add_seen(const TrScenery *scenery, TrScene *scene, TrResources *resources,
                                       const TrWorld *world, uint32_t row) {
    const TrKeptActor *actor = &scenery->actors.items[row];
    uint32_t look = 0;
    if (actor->plain && !actor->haunted &&
        tr_scene_find_look(scene, scenery->looks.items[actor->look].look.key, &look)) {
        tr_scene_next(scene);
        tr_scene_keep(scene, (TrDrawable){look, TR_KEPT_INSTANCE | actor->first, .in_view = true});
    } else {
        tr_scenery_add(scenery, scene, resources, world, row);
    }
}

// Adds those that are out of view, but may be in one of the scene's shadow maps.
void tr_scenery_add_casters(TrScenery *scenery, TrScene *scene, TrResources *resources, const TrWorld *world);

#endif
