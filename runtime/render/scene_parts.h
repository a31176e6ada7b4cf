// What a component class uses to add its drawables to a scene. A drawable is one mesh, or one primitive of a model;
// a look is what many drawables have in common.
#ifndef TR_RENDER_SCENE_PARTS_H
#define TR_RENDER_SCENE_PARTS_H

#include "scene_kinds.h"

#include <string.h>

// Empties it of drawables.
void tr_scene_clear(TrScene *scene, TrResources *resources);

// Whether it is of a class that is drawn, in the world or on the screen, and is switched on.
bool tr_scene_shows(const TrComponent *component);

void tr_scene_add_component(TrScene *scene, TrResources *resources, const TrEngine *engine,
                            const TrComponent *component);
void tr_scene_add_actor(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrActor *actor);

// Poses and adds the models that are out of view, but may be in one of the scene's shadow maps.
void tr_scene_add_hidden_models(TrScene *scene, TrResources *resources, const TrEngine *engine);

// Most components have no offset, and seeing that is quicker than applying it.
static inline bool tr_has_offset(const TrTransform *offset) {
    static const TrTransform NONE = {.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): -0 only takes the long way
    return memcmp(offset, &NONE, sizeof NONE) != 0;
}

void tr_scene_grow(TrScene *scene);

// Room for the next drawable's instance, which counts only once the drawable is kept.
static inline TrInstance *tr_scene_next(TrScene *scene) {
    if (scene->drawables.count == scene->drawables.capacity) {
        tr_scene_grow(scene);
    }
    return &scene->drawables.instances[scene->drawables.count];
}

// In a table of recent looks.
static inline size_t tr_look_key_place(TrLookKey key) {
    uint64_t hash = key.words[0] * 0x9E3779B97F4A7C15U + key.words[1] * 0xD1342543DE82EF95U;
    return (size_t)(hash >> (64 - TR_RECENT_LOOK_BITS));
}

// Finds a look that was added earlier in this picture. It may miss one whose place in the cache another has taken.
// Adding that look again is harmless, since the queue batches equal looks together.
static inline bool tr_scene_find_look(TrScene *scene, TrLookKey key, uint32_t *look) {
    *look = scene->recent_looks[tr_look_key_place(key)];
    const TrLook *looks = scene->drawables.looks.items;
    return *look < scene->drawables.looks.count && tr_look_keys_equal(looks[*look].key, key);
}

// Gives its number, which is also that of its group in the opaque pass.
uint32_t tr_scene_add_look(TrScene *scene, TrLook look);

// Keeps the next drawable, which must be bounded if it is transparent and in view. Its instance is the next, unless it
// names a kept one.
static inline void tr_scene_keep(TrScene *scene, TrDrawable drawable) {
    size_t index = scene->drawables.count++;
    drawable.instance = drawable.instance ? drawable.instance : (uint32_t)index;
    scene->drawables.items[index] = drawable;
    if (drawable.in_view) {
        const TrDrawState *state = &scene->drawables.looks.items[drawable.look].state;
        scene->sees_transparent |= state->transparent;
        if (!state->transparent || state->partly_solid) {
            tr_queue_add(&scene->queue, drawable.look, drawable.instance);
        }
    }
}

// Culls the next drawable by its bounds and keeps it, unless those are not finite.
static inline void tr_scene_keep_within(TrScene *scene, TrDrawable drawable, TrExtent bounds) {
    if (tr_extent_finite(bounds)) {
        scene->drawables.bounds[scene->drawables.count] = bounds;
        drawable.in_view = !scene->casters_only && tr_frustum_sees(&scene->view.frustum, bounds);
        drawable.bounded = true;
        tr_scene_keep(scene, drawable);
    }
}

#endif
