#include "scene.h"

#include "base/bits.h"
#include "collider_overlay.h"
#include "finite.h"
#include "object/store.h"
#include "scene_parts.h"
#include "sim/component.h"
#include "sim/world.h"

#include <troupe/camera.h>

#include <string.h>

enum { ROWS_AT_ONCE = 256, ACTORS_AHEAD = 4, BYTES_AHEAD = 512, CACHE_LINE = 64 };

static void add_component(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrComponent *any) {
    const TrRenderComponent *component = tr_cast(TrRenderComponent, any);
    if (!component || (component->tr_flags & TR_FLAG_DETACHED) || !component->alive || !component->enabled ||
        !component->visible) {
        return;
    }
    const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
    if (mesh) {
        tr_scene_add_mesh(scene, resources, engine, mesh);
        return;
    }
    const TrModelComponent *model = tr_cast(TrModelComponent, component);
    if (model) {
        tr_scene_add_model(scene, resources, engine, model);
        return;
    }
    const TrLightComponent *light = tr_cast(TrLightComponent, component);
    if (light) {
        tr_lights_add(&scene->uniforms.lights, light, &scene->view);
        return;
    }
    scene->may_have_screen = true;
}

// In spawn order, then attachment order.
static void add_world(TrScene *scene, TrResources *resources, const TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    uint32_t rows[ROWS_AT_ONCE];
    uint32_t count = tr_bitset_gather(world->actors.drawn, 0, rows, ROWS_AT_ONCE);
    for (; count; count = tr_bitset_gather(world->actors.drawn, rows[count - 1] + 1, rows, ROWS_AT_ONCE)) {
        for (uint32_t i = 0; i < count; i++) {
            for (size_t at = 0; i + ACTORS_AHEAD < count && at < BYTES_AHEAD; at += CACHE_LINE) {
                TR_PREFETCH((const char *)world->actors.rows.items[rows[i + ACTORS_AHEAD]] + at);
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

static void queue_drawable(TrScene *scene, size_t index) {
    const TrDrawable *drawable = &scene->drawables.items[index];
    TrDrawState state = drawable->state;
    state.wireframe |= scene->mode == TR_VIEW_WIREFRAME;
    float depth = glms_vec3_dot(drawable->bounds.center, scene->view.forward);
    if (state.transparent && state.side == TR_SIDE_BOTH && !state.wireframe && !drawable->flat) {
        // Its far side has to be blended before its near one.
        state.side = TR_SIDE_BACK;
        tr_queue_add(&scene->queue, &scene->drawables, index, &state, drawable->layer, depth);
        state.side = TR_SIDE_FRONT;
    }
    tr_queue_add(&scene->queue, &scene->drawables, index, &state, drawable->layer, depth);
}

void tr_scene_keep(TrScene *scene, TrDrawable *next) {
    size_t index = scene->drawables.count++;
    next->in_view = tr_frustum_sees(&scene->view.frustum, next->bounds);
    if (!next->in_view) {
        return;
    }
    if (next->state.transparent) {
        scene->sees_transparent = true;
    } else if (scene->mode == TR_VIEW_WIREFRAME) {
        queue_drawable(scene, index);
    } else {
        tr_queue_add(&scene->queue, &scene->drawables, index, &next->state, next->layer, 0);
    }
}

static TrPass queue_transparent(TrScene *scene) {
    for (size_t i = 0; scene->sees_transparent && i < scene->drawables.count; i++) {
        if (scene->drawables.items[i].in_view && scene->drawables.items[i].state.transparent) {
            queue_drawable(scene, i);
        }
    }
    return tr_queue_finish_pass(&scene->queue);
}

static void plan_shadows(TrScene *scene) {
    TrLights lights = scene->uniforms.lights;
    tr_lights_choose_shadowed(&lights);
    TrReceivers receivers = {INFINITY, -INFINITY};
    for (size_t i = 0; lights.shadowed_end > 0 && i < scene->drawables.count; i++) {
        if (scene->drawables.items[i].in_view) {
            tr_receivers_add(&receivers, &scene->drawables.items[i], &scene->view);
        }
    }
    if (receivers.nearest <= receivers.farthest) {
        scene->uniforms.lights = lights;
        TrShadowPlanner planner = {&scene->view, &scene->drawables, receivers, &scene->queue, &scene->shadow_maps};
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
    free(scene->joints.items);
    free(scene->node_matrices.items);
    free(scene->lines.items);
    tr_queue_free(&scene->queue);
}
