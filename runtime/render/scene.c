#include "scene.h"

#include "base/bits.h"
#include "collider_overlay.h"
#include "finite.h"
#include "render/scenery/scenery.h"
#include "render/shadows/casters.h"
#include "scene_parts.h"
#include "systems/view/view.h"
#include "world/component.h"
#include "world/world.h"

#include <troupe/camera.h>

#include <string.h>

enum { ROWS_AT_ONCE = 1024, ACTORS_AHEAD = 8, BYTES_AHEAD = 512 };

static bool is_shown(const TrRenderComponent *component) {
    return component->alive && component->enabled && component->visible;
}

static void note_screen_actor(TrScreenActors *actors, const TrActor *actor) {
    if (!actors->count || actors->items[actors->count - 1] != actor) {
        TR_PUSH(*actors, actor);
    }
}

#define ADD_IF_SHOWN(T, add)                          \
    case tr_component_index_##T:                      \
        if (is_shown(component)) {                    \
            add(scene, resources, engine, component); \
        }                                             \
        break;

// A switch rather than a table of functions: this runs for every component in every picture, and direct calls cost
// less.
static inline void add_component(TrScene *scene, TrResources *resources, const TrEngine *engine,
                                 const TrComponent *any) {
    const void *component = any;
    switch (any->tr_class->builtin_component) {
        TR_SCENE_KINDS(ADD_IF_SHOWN)
    default:
        if (tr_cast(TrScreenComponent, any) && is_shown(component)) {
            note_screen_actor(&scene->screen_actors, any->actor);
        }
    }
}

#define KIND_CASE(T, add) case tr_component_index_##T:

bool tr_scene_shows(const TrComponent *component) {
    switch (component->tr_class->builtin_component) {
        TR_SCENE_KINDS(KIND_CASE)
        break;
    default:
        if (!tr_cast(TrScreenComponent, component)) {
            return false;
        }
    }
    return is_shown((const TrRenderComponent *)component);
}

void tr_scene_add_component(TrScene *scene, TrResources *resources, const TrEngine *engine,
                            const TrComponent *component) {
    add_component(scene, resources, engine, component);
}

static inline void add_actor(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrActor *actor) {
    scene->actors_visited++;
    TR_EACH_STORED_COMPONENT(component, actor) {
        add_component(scene, resources, engine, component);
    }
}

void tr_scene_add_actor(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrActor *actor) {
    add_actor(scene, resources, engine, actor);
}

// Lists the rows that may be in view, a word of them at a time from `*word` on, and gives how many.
static uint32_t list_rows(const TrBitset *drawn, const TrScenery *scenery, uint32_t *word, uint32_t *rows) {
    uint32_t count = 0;
    for (; *word < scenery->seen.count && count + 64 <= ROWS_AT_ONCE; ++*word) {
        uint64_t culled = tr_bitset_word(&scenery->kept, *word) & ~scenery->seen.items[*word];
        for (uint64_t bits = tr_bitset_word(drawn, *word) & ~culled; bits; bits &= bits - 1) {
            rows[count++] = 64 * *word + tr_lowest_bit(bits);
        }
    }
    return count;
}

// In spawn order, then attachment order.
static void add_world(TrScene *scene, const TrScenery *scenery, TrResources *resources, const TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    const TrBitset *drawn = tr_system_actors(world, &tr_view_system);
    const bool any_kept = scenery->kept.count;
    uint32_t rows[ROWS_AT_ONCE];
    for (uint32_t word = 0, count; (count = list_rows(drawn, scenery, &word, rows)) > 0;) {
        // Loaded a turn early, since all that is done for an actor waits for its address.
        const TrActor *next = world->actors.rows.items[rows[0]];
        for (uint32_t i = 0; i < count; i++) {
            const TrActor *actor = next;
            next = i + 1 < count ? world->actors.rows.items[rows[i + 1]] : NULL;
            if (i + ACTORS_AHEAD < count) {
                uint32_t coming = rows[i + ACTORS_AHEAD];
                if (!any_kept || !tr_bitset_has(&scenery->kept, coming)) {
                    tr_prefetch_bytes(world->actors.rows.items[coming], BYTES_AHEAD);
                }
            }
            if (any_kept && tr_bitset_has(&scenery->kept, rows[i])) {
                tr_scenery_add_seen(scenery, scene, resources, world, rows[i]);
            } else {
                add_actor(scene, resources, engine, actor);
            }
        }
    }
}

// The screen needs no camera.
static void add_screen_alone(TrScene *scene, const TrWorld *world) {
    const TrBitset *drawn = tr_system_actors(world, &tr_view_system);
    for (uint32_t row = 0; tr_bitset_gather(drawn, row, &row, 1); row++) {
        note_screen_actor(&scene->screen_actors, world->actors.rows.items[row]);
    }
}

static void set_view(TrScene *scene, const TrCamera *camera) {
    TrCamera at_origin = *camera;
    at_origin.position = glms_vec3_zero();
    mat4s projection = tr_camera_projection_matrix(&at_origin);
    mat4s matrix = glms_mat4_mul(projection, tr_camera_view_matrix(&at_origin));
    scene->view = (TrViewpoint){
        .eye = camera->position,
        .forward = tr_quat_rotate(camera->rotation, TR_FORWARD),
        .rotation = camera->rotation,
        .orthographic = camera->projection == TR_PROJECTION_ORTHOGRAPHIC,
        .half_diagonal = hypotf(1 / projection.m00, 1 / projection.m11),
        .frustum = tr_frustum_of(&matrix),
    };
    memcpy(scene->uniforms.view_projection, matrix.raw, sizeof scene->uniforms.view_projection);
    scene->uniforms.camera_back = glms_vec4(glms_vec3_negate(scene->view.forward), scene->view.orthographic);
}

void tr_scene_grow(TrScene *scene) {
    TrDrawables *drawables = &scene->drawables;
    TR_RESERVE(*drawables, drawables->count + 1);
    drawables->instances = tr_realloc(drawables->instances, drawables->capacity, sizeof *drawables->instances);
    drawables->bounds = tr_realloc(drawables->bounds, drawables->capacity, sizeof *drawables->bounds);
}

static TrQueueGroup group_of(const TrLook *look) {
    return (TrQueueGroup){.state = look->state, .layer = look->layer, .lit = tr_look_is_lit(look)};
}

uint32_t tr_scene_add_look(TrScene *scene, TrLook look) {
    look.state.wireframe |= scene->mode == TR_VIEW_WIREFRAME;
    TR_PUSH(scene->drawables.looks, look);
    TrQueueGroup opaque = group_of(&look);
    opaque.state.transparent = false;
    return scene->recent_looks[tr_look_key_place(look.key)] = tr_queue_add_group(&scene->queue, opaque);
}

static void queue_by_depth(TrScene *scene, size_t index) {
    const TrLook *look = tr_look_of(&scene->drawables, index);
    TrQueueGroup group = group_of(look);
    group.depth = glms_vec3_dot(scene->drawables.bounds[index].center, scene->view.forward);
    if (group.state.side == TR_SIDE_BOTH && !group.state.wireframe && !look->flat) {
        // Its far side has to be blended before its near one.
        group.state.side = TR_SIDE_BACK;
        tr_queue_add(&scene->queue, tr_queue_add_group(&scene->queue, group), index);
        group.state.side = TR_SIDE_FRONT;
    }
    tr_queue_add(&scene->queue, tr_queue_add_group(&scene->queue, group), index);
}

static TrPass queue_transparent(TrScene *scene) {
    for (size_t i = 0; scene->sees_transparent && i < scene->drawables.count; i++) {
        if (scene->drawables.items[i].in_view && tr_look_of(&scene->drawables, i)->state.transparent) {
            queue_by_depth(scene, i);
        }
    }
    tr_clouds_queue(&scene->clouds, &scene->queue);
    TrPass pass = tr_queue_finish_pass(&scene->queue);
    tr_clouds_plan(&scene->clouds, &scene->queue, pass);
    if (scene->clouds.seen.count && !scene->drawables.count) {
        *tr_scene_next(scene) = (TrInstance){0}; // clouds name instance 0, which is sent though they do not use it
    }
    return pass;
}

static void plan_shadows(TrScene *scene) {
    TrLights lights = scene->uniforms.lights;
    tr_lights_choose_shadowed(&lights);
    if (lights.shadowed_end == 0) {
        return;
    }
    TrReceivers receivers = tr_receivers_of(&scene->drawables, &scene->view);
    if (receivers.nearest <= receivers.farthest) {
        scene->uniforms.lights = lights;
        TrShadowPlanner planner = {&scene->view, receivers, &scene->shadow_maps};
        for (int32_t i = 0; i < lights.shadowed_end; i++) {
            scene->uniforms.shadows[i] = tr_shadow_plan(&planner, &lights.direct[i]);
        }
    }
}

void tr_scene_clear(TrScene *scene, TrResources *resources) {
    scene->serial = ++resources->last_scene;
    scene->drawables.count = scene->joints.count = scene->lines.count = scene->shadow_maps.count = 0;
    scene->drawables.looks.count = scene->screen_actors.count = scene->hidden_models.count = 0;
    scene->actors_visited = scene->models_posed = 0;
    scene->sees_transparent = scene->casters_only = false;
    tr_clouds_clear(&scene->clouds);
    tr_queue_clear(&scene->queue);
}

void tr_scene_gather(TrScene *scene, TrScenery *scenery, TrResources *resources, TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    const TrCamera *camera = tr_world_camera(world);
    tr_scenery_update(scenery, resources, world);
    tr_scene_clear(scene, resources);
    scene->drawables.kept = scenery->instances.items;
    scene->drawables.kept_places = scenery->drawables.items;
    scene->drawables.eye = camera->position;
    scene->mode = tr_engine_view_mode(engine);
    scene->uniforms = (TrFrameUniforms){0};
    scene->atmosphere = (TrAtmosphere){0};
    if (tr_pose_finite(camera->position, camera->rotation)) {
        set_view(scene, camera);
        tr_scenery_cull(scenery, &scene->view, world);
        add_world(scene, scenery, resources, world);
        if (tr_engine_colliders_shown(engine)) {
            tr_collider_overlay_add(&scene->lines, world, scene->view.eye);
        }
    } else {
        add_screen_alone(scene, world);
    }
    if (scene->mode == TR_VIEW_SHADED) {
        scene->uniforms.atmosphere = tr_atmosphere_finish(&scene->atmosphere, &resources->environments, world);
        plan_shadows(scene);
    }
    if (scene->shadow_maps.count) {
        scene->casters_only = true;
        tr_scenery_add_casters(scenery, scene, resources, world);
        tr_scene_add_hidden_models(scene, resources, engine);
    }
    scene->opaque = tr_queue_finish_pass(&scene->queue);
    scene->transparent = queue_transparent(scene);
    tr_casters_queue(&scene->shadow_maps, &scene->drawables, &scene->queue);
}

void tr_scene_free(TrScene *scene) {
    free(scene->drawables.items);
    free(scene->drawables.instances);
    free(scene->drawables.bounds);
    free(scene->drawables.looks.items);
    free(scene->joints.items);
    free(scene->screen_actors.items);
    free(scene->hidden_models.items);
    tr_model_pose_free(&scene->pose);
    free(scene->lines.items);
    tr_clouds_free(&scene->clouds);
    tr_queue_free(&scene->queue);
}
