#include "finite.h"
#include "scene_parts.h"

#include <string.h>

// The scale from the unit primitive to the geometry's size. False for a kind that does not exist.
static bool find_size(const TrGeometry *geometry, vec3s *scale, float *stretch) {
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
        *stretch = size.x == 0 ? 0 : fabsf(geometry->capsule.height / size.x) / 2;
        break;
    case TR_GEOMETRY_PLANE:
        size = tr_vec3(geometry->plane.size.x, geometry->plane.size.y, 1);
        break;
    case TR_GEOMETRY_CUSTOM:
        break;
    default:
        return false;
    }
    *scale = glms_vec3_mul(*scale, tr_vec3(fabsf(size.x), fabsf(size.y), fabsf(size.z)));
    return true;
}

static void set_material(TrInstance *instance, const TrMeshComponent *component) {
    const TrMaterial *material = &component->material;
    TrColor glow = material->emissive;
    vec2s repeat = material->texture_repeat;
    instance->color = glms_vec4(tr_color_linear_quickly(material->color), 1);
    instance->emissive = glow.r > 0 || glow.g > 0 || glow.b > 0 ? tr_color_linear_quickly(glow) : glms_vec3_zero();
    instance->opacity =
        tr_limit(component->opacity, 1) * tr_limit(material->opacity, 1) * tr_limit(material->color.a, 1);
    instance->kind = (float)material->kind;
    instance->metalness = tr_limit(material->metalness, 1);
    instance->roughness = tr_limit(material->roughness, 1);
    instance->receives_shadow = component->receive_shadow;
    instance->smooth = material->flat_shading && !material->wireframe ? 0 : 1; // a line has no face
    instance->texture_repeat = isfinite(repeat.x + repeat.y) ? repeat : tr_vec2(1, 1);
    instance->stretch = instance->first_joint = 0;
}

// Most components have no offset, and seeing that is quicker than applying it.
static TrTransform pose_of(const TrMeshComponent *component) {
    static const TrTransform NONE = {.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): -0 only takes the long way
    if (memcmp(&component->offset, &NONE, sizeof NONE) == 0) {
        return component->actor->transform;
    }
    return tr_component_world_transform(component);
}

// The drawable is filled where it lies, field by field: clearing and copying one cost more than all the arithmetic.
void tr_scene_add_mesh(TrScene *scene, TrResources *resources, const TrEngine *engine,
                       const TrMeshComponent *component) {
    const TrMaterial *material = &component->material;
    TrDrawable *drawable = tr_scene_next(scene);
    TrInstance *instance = &drawable->instance;
    set_material(instance, component);
    TrTransform pose = pose_of(component);
    if (instance->opacity == 0 || !find_size(&component->geometry, &pose.scale, &instance->stretch)) {
        return;
    }
    pose.position = glms_vec3_sub(pose.position, scene->view.eye);
    pose.rotation = component->billboard ? scene->view.rotation : pose.rotation;

    TrGeometryKind kind = component->geometry.kind;
    uint32_t index = kind == TR_GEOMETRY_CUSTOM ? tr_meshes_find_custom(&resources->meshes, component) : (uint32_t)kind;
    const TrMesh *mesh = &resources->meshes.all.items[index];
    TrTexture texture =
        material->texture ? tr_textures_find(&resources->textures, engine, material->texture) : (TrTexture){0};
    drawable->casts_shadow = component->cast_shadow;
    drawable->closed = kind != TR_GEOMETRY_PLANE && kind != TR_GEOMETRY_CUSTOM && !texture.translucent;
    drawable->flat = kind == TR_GEOMETRY_PLANE;
    drawable->layer = component->layer;
    drawable->state = (TrDrawState){.vertex_array = mesh->buffers.vertex_array,
                                    .triangle_count = mesh->buffers.triangle_count,
                                    .texture = texture.name,
                                    .side = (uint8_t)(material->side & 3),
                                    .wireframe = material->wireframe,
                                    .transparent = instance->opacity < 1 || texture.translucent,
                                    .holed = texture.translucent};
    drawable->bounds = mesh->bounds;
    drawable->bounds.half.y += instance->stretch;
    mat4s matrix = tr_transform_matrix(pose);
    if (tr_drawable_place(drawable, &matrix)) {
        tr_scene_keep(scene, drawable);
    }
}
