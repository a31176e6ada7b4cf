// What a component class uses to add its drawables to a scene. A drawable is one mesh, or one primitive of a model;
// a look is what many drawables have in common.
#ifndef TR_RENDER_SCENE_PARTS_H
#define TR_RENDER_SCENE_PARTS_H

#include "scene_kinds.h"

// Set in the second word of a model's TrLookKey, so that it never equals a mesh's.
#define TR_LOOK_OF_MODEL ((uint64_t)1 << 63)

void tr_scene_grow(TrScene *scene);

// Room for the next drawable's instance, which counts only once the drawable is kept.
static inline TrInstance *tr_scene_next(TrScene *scene) {
    if (scene->drawables.count == scene->drawables.capacity) {
        tr_scene_grow(scene);
    }
    return &scene->drawables.instances[scene->drawables.count];
}

static inline uint32_t *tr_scene_recent_look(TrScene *scene, TrLookKey key) {
    uint64_t hash = key.words[0] * 0x9E3779B97F4A7C15U + key.words[1] * 0xD1342543DE82EF95U;
    return &scene->recent_looks[hash >> (64 - TR_RECENT_LOOK_BITS)];
}

// Finds a look that was added earlier in this picture. It may miss one whose place in the cache another has taken.
// Adding that look again is harmless, since the queue batches equal looks together.
static inline bool tr_scene_find_look(TrScene *scene, TrLookKey key, uint32_t *look) {
    *look = *tr_scene_recent_look(scene, key);
    const TrLook *looks = scene->drawables.looks.items;
    return *look < scene->drawables.looks.count && looks[*look].key.words[0] == key.words[0] &&
           looks[*look].key.words[1] == key.words[1];
}

// Gives its number, which is also that of its group in the opaque pass.
uint32_t tr_scene_add_look(TrScene *scene, TrLook look);

// Keeps the next drawable, which must be bounded if it is transparent and in view.
static inline void tr_scene_keep(TrScene *scene, TrDrawable drawable) {
    size_t index = scene->drawables.count++;
    scene->drawables.items[index] = drawable;
    if (drawable.in_view) {
        const TrDrawState *state = &scene->drawables.looks.items[drawable.look].state;
        scene->sees_transparent |= state->transparent;
        if (!state->transparent || state->partly_solid) {
            tr_queue_add(&scene->queue, drawable.look, index);
        }
    }
}

// Culls the next drawable by its bounds and keeps it, unless those are not finite.
void tr_scene_keep_within(TrScene *scene, uint32_t look, TrExtent bounds);

#endif
