// Keeps scenery in step with the world.
#include "render/scenery/scenery.h"

#include "render/mesh_look.h"
#include "render/scene_parts.h"
#include "systems/assets/assets.h"
#include "systems/view/view.h"
#include "world/component.h"
#include "world/fixed.h"

static const float MAX_REACH = 1e9F; // from the world's origin; no sum of such numbers overflows
enum { SPARE_CLUSTERS = 16 };

void tr_scenery_forget(TrScenery *scenery) {
    scenery->engine = NULL;
    tr_bitset_clear(&scenery->judged);
    tr_bitset_clear(&scenery->kept);
    scenery->instances.count = 0;
    scenery->serials.count = scenery->actors.count = scenery->drawables.count = 0;
    scenery->looks.count = scenery->free_looks.count = scenery->custom_looks = 0;
    scenery->clusters.members.count = scenery->clusters.all.count = scenery->clusters.gathered = 0;
    scenery->tidy_clusters = scenery->dropped = 0;
}

static bool has_custom_mesh(const TrLook *look) {
    return !look->state.primitive && tr_look_mesh(look) >= TR_GEOMETRY_CUSTOM;
}

// As in a scene, equal looks are usually shared, and nothing is amiss when they are not.
static uint32_t take_look(TrScenery *scenery, const TrLook *look) {
    uint32_t *recent = &scenery->recent_looks[tr_look_key_place(look->key)];
    const TrKeptLook *known = *recent < scenery->looks.count ? &scenery->looks.items[*recent] : NULL;
    if (!known || !known->users || !tr_look_keys_equal(known->look.key, look->key)) {
        if (!scenery->free_looks.count) {
            TR_PUSH(scenery->free_looks, (uint32_t)scenery->looks.count);
            TR_PUSH(scenery->looks, (TrKeptLook){0});
        }
        *recent = scenery->free_looks.items[--scenery->free_looks.count];
        scenery->looks.items[*recent].look = *look;
        scenery->custom_looks += has_custom_mesh(look);
    }
    scenery->looks.items[*recent].users++;
    return *recent;
}

static void release_looks(TrScenery *scenery, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        uint32_t number = scenery->drawables.items[i].look;
        TrKeptLook *look = &scenery->looks.items[number];
        if (!--look->users) {
            TR_PUSH(scenery->free_looks, number);
            scenery->custom_looks -= has_custom_mesh(&look->look);
        }
    }
}

// Its member stays in its cluster, where it can only mark the row needlessly.
static void drop_row(TrScenery *scenery, uint32_t row) {
    if (tr_bitset_has(&scenery->kept, row)) {
        const TrKeptActor *actor = &scenery->actors.items[row];
        release_looks(scenery, actor->first, (size_t)actor->first + actor->count);
        scenery->dropped += actor->count;
        tr_bitset_remove(&scenery->kept, row);
    }
}

// False if the number stands for no asset yet.
static bool watch_asset(TrScenery *scenery, TrAsset asset) {
    if (!asset || ((size_t)asset < scenery->serials.count && scenery->serials.items[asset])) {
        return true;
    }
    if (!tr_assets_path(scenery->engine, asset)) {
        return false;
    }
    while (scenery->serials.count <= (size_t)asset) {
        TR_PUSH(scenery->serials, 0);
    }
    scenery->serials.items[asset] = tr_assets_serial(scenery->engine, asset) + 1;
    return true;
}

static bool assets_have_changed(const TrScenery *scenery) {
    if (scenery->asset_changes == tr_assets_changes(scenery->engine)) {
        return false;
    }
    for (size_t i = 0; i < scenery->serials.count; i++) {
        uint64_t serial = scenery->serials.items[i];
        if (serial && serial != tr_assets_serial(scenery->engine, (TrAsset)i) + 1) {
            return true;
        }
    }
    return false;
}

// Whichever way it faces.
static TrExtent billboard_bounds(const TrLook *look, const TrMeshPlacement *placement) {
    return (TrExtent){.half = glms_vec3_broadcast(tr_mesh_radius(look, placement))};
}

// False if its actor cannot be kept.
static bool keep_component(TrScenery *scenery, TrResources *resources, const TrComponent *component,
                           TrKeptActor *actor) {
    if (!tr_scene_shows(component)) {
        return true;
    }
    const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
    const TrModelComponent *model = tr_cast(TrModelComponent, component);
    vec3s origin = tr_component_world_transform(component).position;
    if (!(mesh || model) || !watch_asset(scenery, mesh ? mesh->material.texture : model->model) ||
        !(glms_vec3_norm(origin) < MAX_REACH)) {
        return false;
    }
    TrScene *draft = &scenery->draft;
    tr_scene_clear(draft, resources);
    draft->view = (TrViewpoint){.eye = origin, .rotation = TR_QUAT_IDENTITY}; // its frustum culls nothing
    tr_scene_add_component(draft, resources, scenery->engine, component);
    for (size_t i = 0; i < draft->drawables.count; i++) {
        const TrLook *look = tr_look_of(&draft->drawables, i);
        TrInstance *instance = &draft->drawables.instances[i];
        bool billboard = mesh && mesh->billboard;
        TrExtent bounds = billboard ? billboard_bounds(look, &instance->mesh) : draft->drawables.bounds[i];
        if (!(glms_vec3_norm(bounds.center) + glms_vec3_norm(bounds.half) < MAX_REACH)) {
            return false;
        }
        if (mesh) {
            instance->mesh.position = glms_vec4(origin, 0);
        }
        TR_PUSH(scenery->instances, *instance);
        TR_PUSH(scenery->drawables, (TrKeptDrawable){bounds, origin, take_look(scenery, look)});
        actor->plain = !actor->count && mesh && !billboard && !look->state.transparent;
        actor->look = scenery->drawables.items[actor->first].look;
        actor->count++;
        actor->redrawn |= billboard || look->state.skinned || look->state.morphed;
        actor->casts_shadow |= look->casts_shadow;
    }
    return true;
}

static void add_member(TrScenery *scenery, uint32_t row) {
    const TrKeptActor *actor = &scenery->actors.items[row];
    TrExtent bounds = {0};
    for (uint32_t i = 0; i < actor->count; i++) {
        const TrKeptDrawable *kept = &scenery->drawables.items[actor->first + i];
        TrExtent placed = tr_extent_padded(tr_extent_moved(&kept->bounds, kept->origin));
        bounds = i ? tr_extent_padded(tr_extent_union(bounds, placed)) : placed;
    }
    if (actor->count) {
        TR_PUSH(scenery->clusters.members, (TrMember){bounds, row});
    }
}

// What is attached to a frozen actor may change, so one that has anything drawn attached is not kept.
static void judge_row(TrScenery *scenery, TrResources *resources, const TrActor *actor, uint32_t row) {
    tr_bitset_add(&scenery->judged, row);
    TrKeptActor kept = {.first = (uint32_t)scenery->drawables.count};
    TR_EACH_STORED_COMPONENT(component, actor) {
        bool attached = component->tr_order > actor->tr_class->component_count;
        if (attached ? tr_cast(TrRenderComponent, component) != NULL
                     : !keep_component(scenery, resources, component, &kept)) {
            release_looks(scenery, kept.first, scenery->drawables.count);
            scenery->drawables.count = scenery->instances.count = kept.first;
            return;
        }
    }
    while (scenery->actors.count <= row) {
        TR_PUSH(scenery->actors, (TrKeptActor){0});
    }
    kept.haunted = scenery->actors.items[row].count || scenery->actors.items[row].haunted;
    scenery->actors.items[row] = kept;
    tr_bitset_add(&scenery->kept, row);
    add_member(scenery, row);
}

static void judge_newcomers(TrScenery *scenery, TrResources *resources, const TrWorld *world) {
    const TrBitset *frozen = world->actors.frozen, *drawn = tr_system_actors(world, &tr_view_system);
    for (uint32_t word = 0; frozen->count && word < frozen->word_count; word++) {
        uint64_t bits = frozen->words[word] & tr_bitset_word(drawn, word) & ~tr_bitset_word(&scenery->judged, word);
        for (; bits; bits &= bits - 1) {
            uint32_t row = 64 * word + tr_lowest_bit(bits);
            judge_row(scenery, resources, world->actors.rows.items[row], row);
        }
    }
}

// Closes the gaps among the drawables, and makes the clusters afresh.
static void tidy(TrScenery *scenery) {
    TrClusters *clusters = &scenery->clusters;
    clusters->members.count = clusters->all.count = clusters->gathered = 0;
    size_t end = scenery->drawables.count, live = end - scenery->dropped;
    TR_RESERVE(scenery->drawables, end + live);
    TR_RESERVE(scenery->instances, end + live);
    TrKeptDrawable *drawables = scenery->drawables.items;
    TrInstance *instances = scenery->instances.items;
    uint32_t count = 0;
    for (uint32_t row = 0; tr_bitset_gather(&scenery->kept, row, &row, 1); row++) {
        TrKeptActor *actor = &scenery->actors.items[row];
        add_member(scenery, row);
        for (uint32_t i = 0; i < actor->count; i++) {
            drawables[end + count + i] = drawables[actor->first + i];
            instances[end + count + i] = instances[actor->first + i];
        }
        actor->first = count;
        actor->haunted = false;
        count += actor->count;
    }
    TR_CHECK(count == live);
    for (size_t i = 0; i < live; i++) {
        drawables[i] = drawables[end + i];
        instances[i] = instances[end + i];
    }
    scenery->drawables.count = scenery->instances.count = live;
    scenery->dropped = 0;
    tr_clusters_gather(clusters);
    scenery->tidy_clusters = clusters->all.count;
}

static void gather_newcomers(TrScenery *scenery) {
    TrClusters *clusters = &scenery->clusters;
    bool first = !clusters->all.count;
    tr_clusters_gather(clusters);
    if (first) {
        scenery->tidy_clusters = clusters->all.count;
    } else if (clusters->all.count > 2 * scenery->tidy_clusters + SPARE_CLUSTERS ||
               2 * scenery->dropped > scenery->drawables.count) {
        tidy(scenery);
    }
}

static void hold_custom_meshes(const TrScenery *scenery, TrMeshes *meshes) {
    for (size_t i = 0; scenery->custom_looks && i < scenery->looks.count; i++) {
        const TrKeptLook *look = &scenery->looks.items[i];
        if (look->users && has_custom_mesh(&look->look)) {
            tr_meshes_hold(meshes, tr_look_mesh(&look->look));
        }
    }
}

void tr_scenery_update(TrScenery *scenery, TrResources *resources, const TrWorld *world) {
    TrFrozenChanges changes;
    // A custom mesh lasts only while each picture holds it.
    bool follows = scenery->engine == world->engine && !assets_have_changed(scenery) &&
                   (!scenery->custom_looks || scenery->mesh_frame + 1 == resources->meshes.frame) &&
                   tr_frozen_changes(world, scenery->version, &changes);
    if (!follows) {
        tr_scenery_forget(scenery);
    }
    scenery->engine = world->engine;
    scenery->version = tr_frozen_version(world);
    scenery->asset_changes = tr_assets_changes(world->engine);
    scenery->mesh_frame = resources->meshes.frame;
    // Keeping an actor costs more than drawing it once, so none is kept in the picture in which it changes.
    if (follows) {
        for (uint32_t i = 0; i < changes.count; i++) {
            drop_row(scenery, changes.rows[i]);
            tr_bitset_add(&scenery->judged, changes.rows[i]);
        }
        judge_newcomers(scenery, resources, world);
        for (uint32_t i = 0; i < changes.count; i++) {
            tr_bitset_remove(&scenery->judged, changes.rows[i]);
        }
        gather_newcomers(scenery);
        hold_custom_meshes(scenery, &resources->meshes);
    }
}

void tr_scenery_free(TrScenery *scenery) {
    tr_bitset_free(&scenery->judged);
    tr_bitset_free(&scenery->kept);
    free(scenery->serials.items);
    free(scenery->actors.items);
    free(scenery->drawables.items);
    free(scenery->instances.items);
    free(scenery->looks.items);
    free(scenery->free_looks.items);
    tr_clusters_free(&scenery->clusters);
    free(scenery->seen.items);
    free(scenery->casting.items);
    tr_scene_free(&scenery->draft);
}
