#include "scene.h"

#include "collider_overlay.h"
#include "finite.h"

#include <troupe/camera.h>
#include <troupe/view.h>
#include <troupe/world.h>

#include <string.h>

typedef struct Gatherer {
    TrScene *scene;
    TrMeshes *meshes;
    vec3s eye, forward;
} Gatherer;

// Scales an instance from the unit primitive to the geometry's size. False for a kind that does not exist.
static bool apply_size(TrInstance *instance, const TrGeometry *geometry) {
    vec3s size = tr_vec3(1, 1, 1);
    switch (geometry->kind) {
    case TR_GEOMETRY_BOX:
        size = geometry->box.size;
        break;
    case TR_GEOMETRY_SPHERE:
        size = glms_vec3_broadcast(geometry->sphere.radius);
        break;
    case TR_GEOMETRY_CYLINDER:
        size = tr_vec3(geometry->cylinder.radius, geometry->cylinder.height, geometry->cylinder.radius);
        break;
    case TR_GEOMETRY_CAPSULE:
        size = glms_vec3_broadcast(geometry->capsule.radius);
        instance->stretch = size.x == 0 ? 0 : fabsf(geometry->capsule.height / size.x) / 2;
        break;
    case TR_GEOMETRY_PLANE:
        size = tr_vec3(geometry->plane.size.x, geometry->plane.size.y, 1);
        break;
    case TR_GEOMETRY_CUSTOM:
        break;
    default:
        return false;
    }
    instance->scale = glms_vec3_mul(instance->scale, tr_vec3(fabsf(size.x), fabsf(size.y), fabsf(size.z)));
    return true;
}

static TrInstance instance_of(const TrMeshComponent *component, vec3s eye) {
    const TrMaterial *material = &component->material;
    TrTransform pose = tr_component_world_transform(component);
    float alpha = tr_limit(component->opacity, 1) * tr_limit(material->opacity, 1) * tr_limit(material->color.a, 1);
    return (TrInstance){
        .position = glms_vec3_sub(pose.position, eye),
        .rotation = pose.rotation,
        .scale = pose.scale,
        .smooth = material->flat_shading && !material->wireframe ? 0 : 1, // a line has no face
        .color = glms_vec4(tr_color_limit(material->color), alpha),
        .emissive = tr_color_limit(material->emissive),
        .kind = (float)material->kind,
        .metalness = tr_limit(material->metalness, 1),
        .roughness = tr_limit(material->roughness, 1),
    };
}

static bool can_draw(const TrInstance *instance) {
    return instance->color.w > 0 && tr_pose_finite(instance->position, instance->rotation) &&
           tr_vec3_finite(instance->scale) && isfinite(instance->stretch);
}

static void queue_transparent(const Gatherer *gatherer, const TrInstance *instance, TrDrawState state, int32_t layer) {
    TrTransform pose = {instance->position, instance->rotation, instance->scale};
    vec3s center = tr_transform_point(pose, gatherer->meshes->all.items[state.mesh].center);
    float depth = glms_vec3_dot(center, gatherer->forward);
    if (state.side == TR_SIDE_BOTH && !state.wireframe && state.mesh != TR_GEOMETRY_PLANE) {
        // Its far side has to be blended before its near one.
        state.side = TR_SIDE_BACK;
        tr_queue_add(&gatherer->scene->queue, instance, state, layer, depth);
        state.side = TR_SIDE_FRONT;
    }
    tr_queue_add(&gatherer->scene->queue, instance, state, layer, depth);
}

static void add_mesh(const Gatherer *gatherer, const TrMeshComponent *component) {
    TrInstance instance = instance_of(component, gatherer->eye);
    if (!apply_size(&instance, &component->geometry) || !can_draw(&instance)) {
        return;
    }
    TrGeometryKind kind = component->geometry.kind;
    TrDrawState state = {
        .mesh = kind == TR_GEOMETRY_CUSTOM ? tr_meshes_find_custom(gatherer->meshes, component) : (uint32_t)kind,
        .side = component->material.side,
        .mirrored = (instance.scale.x < 0) ^ (instance.scale.y < 0) ^ (instance.scale.z < 0),
        .wireframe = component->material.wireframe,
        .transparent = instance.color.w < 1,
    };
    if (state.transparent) {
        queue_transparent(gatherer, &instance, state, component->layer);
    } else {
        tr_queue_add(&gatherer->scene->queue, &instance, state, component->layer, 0);
    }
}

static void add_component(const Gatherer *gatherer, const TrRenderComponent *component) {
    if (!component->enabled || !component->visible) {
        return;
    }
    const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
    if (mesh) {
        add_mesh(gatherer, mesh);
        return;
    }
    const TrLightComponent *light = tr_cast(TrLightComponent, component);
    if (light) {
        tr_lights_add(&gatherer->scene->uniforms.lights, light, gatherer->eye);
    }
}

// The only place that knows how render components are found: in spawn order, then attachment order.
static void add_world(const Gatherer *gatherer, const TrWorld *world) {
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TR_EACH(TrRenderComponent, component, tr_actor_components_of(actor, TrRenderComponent)) {
            add_component(gatherer, component);
        }
    }
}

static void set_view(TrFrameUniforms *uniforms, const TrCamera *camera, vec3s forward) {
    TrCamera at_origin = *camera;
    at_origin.position = glms_vec3_zero();
    mat4s matrix = glms_mat4_mul(tr_camera_projection_matrix(&at_origin), tr_camera_view_matrix(&at_origin));
    memcpy(uniforms->view_projection, matrix.raw, sizeof uniforms->view_projection);
    uniforms->camera_back =
        glms_vec4(glms_vec3_negate(forward), camera->projection == TR_PROJECTION_ORTHOGRAPHIC ? 1 : 0);
}

void tr_scene_gather(TrScene *scene, TrMeshes *meshes, const TrWorld *world, const TrCamera *camera) {
    scene->uniforms = (TrFrameUniforms){0};
    tr_queue_clear(&scene->queue);
    scene->lines.count = 0;
    if (tr_pose_finite(camera->position, camera->rotation)) {
        Gatherer gatherer = {scene, meshes, camera->position, tr_quat_rotate(camera->rotation, TR_FORWARD)};
        set_view(&scene->uniforms, camera, gatherer.forward);
        add_world(&gatherer, world);
        if (tr_engine_colliders_shown(tr_world_engine(world))) {
            tr_collider_overlay_add(&scene->lines, world, gatherer.eye);
        }
    }
    tr_queue_finish(&scene->queue);
}
