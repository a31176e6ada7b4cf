#include "scene.h"

#include "base/bits.h"
#include "collider_overlay.h"
#include "finite.h"
#include "mesh_look.h"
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

#define ADD_IF_SHOWN(T, add)                          \
    case tr_component_index_##T:                      \
        if (is_shown(component)) {                    \
            add(scene, resources, engine, component); \
        }                                             \
        break;

// A switch rather than a table of functions: this runs for every component in every picture, and direct calls cost
// less.
static void add_component(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrComponent *any) {
    const void *component = any;
    switch (any->tr_class->builtin_component) {
        TR_SCENE_KINDS(ADD_IF_SHOWN)
    default:
        if (tr_cast(TrScreenComponent, any) && is_shown(component)) {
            scene->may_have_screen = true;
        }
    }
}

// In spawn order, then attachment order.
static void add_world(TrScene *scene, TrResources *resources, const TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    uint32_t rows[ROWS_AT_ONCE];
    uint32_t count = tr_bitset_gather(tr_system_actors(world, &tr_view_system), 0, rows, ROWS_AT_ONCE);
    for (; count;
         count = tr_bitset_gather(tr_system_actors(world, &tr_view_system), rows[count - 1] + 1, rows, ROWS_AT_ONCE)) {
        for (uint32_t i = 0; i < count; i++) {
            if (i + ACTORS_AHEAD < count) {
                tr_prefetch_bytes(world->actors.rows.items[rows[i + ACTORS_AHEAD]], BYTES_AHEAD);
            }
            const TrActor *actor = world->actors.rows.items[rows[i]];
            TR_EACH_STORED_COMPONENT(component, actor) {
                add_component(scene, resources, engine, component);
            }
        }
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
    return *tr_scene_recent_look(scene, look.key) = tr_queue_add_group(&scene->queue, opaque);
}

void tr_scene_keep_within(TrScene *scene, uint32_t look, TrExtent bounds) {
    if (tr_extent_finite(bounds)) {
        scene->drawables.bounds[scene->drawables.count] = bounds;
        tr_scene_keep(scene, (TrDrawable){look, tr_frustum_sees(&scene->view.frustum, bounds), .bounded = true});
    }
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
    return tr_queue_finish_pass(&scene->queue);
}

static void plan_shadows(TrScene *scene) {
    TrLights lights = scene->uniforms.lights;
    tr_lights_choose_shadowed(&lights);
    TrDrawables *drawables = &scene->drawables;
    TrReceivers receivers = {INFINITY, -INFINITY};
    for (size_t i = 0; lights.shadowed_end > 0 && i < drawables->count; i++) {
        const TrLook *look = tr_look_of(drawables, i);
        if (!drawables->items[i].bounded) {
            drawables->bounds[i] = tr_mesh_bounds(look, &drawables->instances[i].mesh);
        }
        if (drawables->items[i].in_view && look->shading.receives_shadow && tr_look_is_lit(look)) {
            tr_receivers_add(&receivers, drawables->bounds[i], &scene->view);
        }
    }
    if (receivers.nearest <= receivers.farthest) {
        scene->uniforms.lights = lights;
        TrShadowPlanner planner = {&scene->view, drawables, receivers, &scene->queue, &scene->shadow_maps};
        for (int32_t i = 0; i < lights.shadowed_end; i++) {
            scene->uniforms.shadows[i] = tr_shadow_plan(&planner, &lights.direct[i]);
        }
    }
}

void tr_scene_gather(TrScene *scene, TrResources *resources, TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    const TrCamera *camera = tr_world_camera(world);
    scene->mode = tr_engine_view_mode(engine);
    scene->uniforms = (TrFrameUniforms){0};
    scene->drawables.count = scene->joints.count = scene->lines.count = scene->shadow_maps.count = 0;
    scene->drawables.looks.count = 0;
    scene->sees_transparent = false;
    tr_queue_clear(&scene->queue);
    bool has_view = tr_pose_finite(camera->position, camera->rotation);
    scene->may_have_screen = !has_view;
    if (has_view) {
        set_view(scene, camera);
        add_world(scene, resources, world);
        if (tr_engine_colliders_shown(engine)) {
            tr_collider_overlay_add(&scene->lines, world, scene->view.eye);
        }
    }
    scene->opaque = tr_queue_finish_pass(&scene->queue);
    scene->transparent = queue_transparent(scene);
    if (scene->mode == TR_VIEW_SHADED) {
        plan_shadows(scene);
    }
}

void tr_scene_free(TrScene *scene) {
    free(scene->drawables.items);
    free(scene->drawables.instances);
    free(scene->drawables.bounds);
    free(scene->drawables.looks.items);
    free(scene->joints.items);
    free(scene->node_matrices.items);
    free(scene->lines.items);
    tr_queue_free(&scene->queue);
}
