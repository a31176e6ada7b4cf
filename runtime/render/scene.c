#include "scene.h"

#include "collider_overlay.h"
#include "finite.h"
#include "scene_parts.h"
#include "sim/world.h"

#include <troupe/camera.h>

#include <string.h>

enum { ROWS_AT_ONCE = 256 };

static void add_component(TrScene *scene, TrResources *resources, const TrEngine *engine,
                          const TrRenderComponent *component) {
    if (!component->enabled || !component->visible) {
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
    }
}

// In spawn order, then attachment order.
static void add_world(TrScene *scene, TrResources *resources, const TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    uint32_t rows[ROWS_AT_ONCE];
    uint32_t count = tr_bitset_gather(world->actors.drawn, 0, rows, ROWS_AT_ONCE);
    for (; count; count = tr_bitset_gather(world->actors.drawn, rows[count - 1] + 1, rows, ROWS_AT_ONCE)) {
        for (uint32_t i = 0; i < count; i++) {
            TrActor *actor = world->actors.rows.items[rows[i]];
            TR_EACH(TrRenderComponent, component, tr_actor_components_of(actor, TrRenderComponent)) {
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

static void queue_drawable(TrScene *scene, const TrDrawable *drawable) {
    TrDrawState state = drawable->state;
    state.wireframe |= scene->mode == TR_VIEW_WIREFRAME;
    float depth = glms_vec3_dot(drawable->bounds.center, scene->view.forward);
    if (state.transparent && state.side == TR_SIDE_BOTH && !state.wireframe && !drawable->flat) {
        // Its far side has to be blended before its near one.
        state.side = TR_SIDE_BACK;
        tr_queue_add(&scene->queue, &drawable->instance, state, drawable->layer, depth);
        state.side = TR_SIDE_FRONT;
    }
    tr_queue_add(&scene->queue, &drawable->instance, state, drawable->layer, depth);
}

static TrPass queue_visible(TrScene *scene, bool transparent, TrReceivers *receivers) {
    for (size_t i = 0; i < scene->drawables.count; i++) {
        const TrDrawable *drawable = &scene->drawables.items[i];
        if (drawable->state.transparent == transparent && tr_frustum_sees(&scene->view.frustum, drawable->bounds)) {
            queue_drawable(scene, drawable);
            tr_receivers_add(receivers, drawable, &scene->view);
        }
    }
    return tr_queue_finish_pass(&scene->queue);
}

void tr_scene_gather(TrScene *scene, TrResources *resources, TrWorld *world) {
    const TrEngine *engine = tr_world_engine(world);
    const TrCamera *camera = tr_world_camera(world);
    scene->mode = tr_engine_view_mode(engine);
    scene->uniforms = (TrFrameUniforms){0};
    scene->drawables.count = scene->joints.count = scene->lines.count = scene->shadow_maps.count = 0;
    tr_queue_clear(&scene->queue);
    if (tr_pose_finite(camera->position, camera->rotation)) {
        set_view(scene, camera);
        add_world(scene, resources, world);
        if (tr_engine_colliders_shown(engine)) {
            tr_collider_overlay_add(&scene->lines, world, scene->view.eye);
        }
    }
    TrReceivers receivers = {INFINITY, -INFINITY};
    scene->opaque = queue_visible(scene, false, &receivers);
    scene->transparent = queue_visible(scene, true, &receivers);
    if (scene->mode == TR_VIEW_SHADED && receivers.nearest <= receivers.farthest) {
        TrLights *lights = &scene->uniforms.lights;
        tr_lights_choose_shadowed(lights);
        TrShadowPlanner planner = {&scene->view, &scene->drawables, receivers, &scene->queue, &scene->shadow_maps};
        for (int32_t i = 0; i < lights->shadowed_end; i++) {
            scene->uniforms.shadows[i] = tr_shadow_plan(&planner, &lights->direct[i]);
        }
    }
}

void tr_scene_free(TrScene *scene) {
    free(scene->drawables.items);
    free(scene->joints.items);
    free(scene->node_matrices.items);
    free(scene->lines.items);
    tr_queue_free(&scene->queue);
}
