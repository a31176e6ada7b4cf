// Puts scenery into a picture.
#include "render/scene_parts.h"
#include "render/scenery/scenery.h"
#include "world/world.h"

#include <string.h>

void tr_scenery_cull(TrScenery *scenery, const TrViewpoint *view, const TrWorld *world) {
    size_t rows = world->actors.rows.count > scenery->actors.count ? world->actors.rows.count : scenery->actors.count;
    scenery->seen.count = rows / 64 + 1;
    TR_RESERVE(scenery->seen, scenery->seen.count);
    memset(scenery->seen.items, 0, scenery->seen.count * sizeof *scenery->seen.items);
    tr_clusters_mark(&scenery->clusters, &view->frustum, view->eye, scenery->seen.items);
}

static void add_drawable(const TrScenery *scenery, TrScene *scene, uint32_t index) {
    const TrKeptDrawable *kept = &scenery->drawables.items[index];
    const TrLook *look = &scenery->looks.items[kept->look].look;
    vec3s position = glms_vec3_sub(kept->origin, scene->view.eye);
    TrInstance *instance = tr_scene_next(scene);
    uint32_t number = 0, source = 0;
    if (look->state.primitive) {
        *instance = scenery->instances.items[index];
        tr_rows_move(&instance->model, position);
    } else if (look->state.transparent) {
        *instance = scenery->instances.items[index];
        instance->mesh.position = glms_vec4(position, 0);
    } else {
        source = TR_KEPT_INSTANCE | index;
    }
    if (!tr_scene_find_look(scene, look->key, &number)) {
        number = tr_scene_add_look(scene, *look);
    }
    tr_scene_keep_within(scene, (TrDrawable){number, .instance = source}, tr_extent_moved(&kept->bounds, position));
}

void tr_scenery_add(const TrScenery *scenery, TrScene *scene, TrResources *resources, const TrWorld *world,
                    uint32_t row) {
    const TrKeptActor *actor = &scenery->actors.items[row];
    if (actor->redrawn) {
        tr_scene_add_actor(scene, resources, world->engine, world->actors.rows.items[row]);
        return;
    }
    for (uint32_t i = actor->first; i < actor->first + actor->count; i++) {
        add_drawable(scenery, scene, i);
    }
}

void tr_scenery_add_casters(TrScenery *scenery, TrScene *scene, TrResources *resources, const TrWorld *world) {
    size_t words = scenery->seen.count;
    TR_RESERVE(scenery->casting, words);
    uint64_t *casting = memset(scenery->casting.items, 0, words * sizeof *casting);
    for (int i = 0; i < scene->shadow_maps.count; i++) {
        const TrShadowMap *map = &scene->shadow_maps.items[i];
        if (map->needed) {
            tr_clusters_mark(&scenery->clusters, &map->frustum, scene->view.eye, casting);
        }
    }
    for (uint32_t word = 0; word < words; word++) {
        uint64_t bits = casting[word] & ~scenery->seen.items[word] & tr_bitset_word(&scenery->kept, word);
        for (; bits; bits &= bits - 1) {
            uint32_t row = 64 * word + tr_lowest_bit(bits);
            if (scenery->actors.items[row].casts_shadow) {
                tr_scenery_add(scenery, scene, resources, world, row);
            }
        }
    }
}
