#include "finite.h"
#include "scene_parts.h"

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

static TrInstance instance_of(const TrMeshComponent *component) {
    const TrMaterial *material = &component->material;
    vec2s repeat = material->texture_repeat;
    return (TrInstance){
        .color = glms_vec4(tr_color_linear(material->color), 1),
        .emissive = tr_color_linear(material->emissive),
        .opacity = tr_limit(component->opacity, 1) * tr_limit(material->opacity, 1) * tr_limit(material->color.a, 1),
        .kind = (float)material->kind,
        .metalness = tr_limit(material->metalness, 1),
        .roughness = tr_limit(material->roughness, 1),
        .receives_shadow = component->receive_shadow,
        .smooth = material->flat_shading && !material->wireframe ? 0 : 1, // a line has no face
        .texture_repeat = isfinite(repeat.x + repeat.y) ? repeat : tr_vec2(1, 1),
    };
}

void tr_scene_add_mesh(TrScene *scene, TrResources *resources, const TrEngine *engine,
                       const TrMeshComponent *component) {
    TrInstance instance = instance_of(component);
    TrTransform pose = tr_component_world_transform(component);
    if (instance.opacity == 0 || !find_size(&component->geometry, &pose.scale, &instance.stretch)) {
        return;
    }
    pose.position = glms_vec3_sub(pose.position, scene->view.eye);
    pose.rotation = component->billboard ? scene->view.rotation : pose.rotation;

    TrGeometryKind kind = component->geometry.kind;
    uint32_t index = kind == TR_GEOMETRY_CUSTOM ? tr_meshes_find_custom(&resources->meshes, component) : (uint32_t)kind;
    const TrMesh *mesh = &resources->meshes.all.items[index];
    TrTexture texture = tr_textures_find(&resources->textures, engine, component->material.texture);
    TrDrawable drawable = {
        .bounds = mesh->bounds,
        .casts_shadow = component->cast_shadow,
        .closed = kind != TR_GEOMETRY_PLANE && kind != TR_GEOMETRY_CUSTOM && !texture.translucent,
        .flat = kind == TR_GEOMETRY_PLANE,
        .layer = component->layer,
        .state = {.vertex_array = mesh->buffers.vertex_array,
                  .triangle_count = mesh->buffers.triangle_count,
                  .texture = texture.name,
                  .side = component->material.side,
                  .wireframe = component->material.wireframe,
                  .transparent = instance.opacity < 1 || texture.translucent,
                  .holed = texture.translucent},
        .instance = instance,
    };
    drawable.bounds.half.y += instance.stretch;
    mat4s matrix = tr_transform_matrix(pose);
    if (tr_drawable_place(&drawable, &matrix)) {
        TR_PUSH(scene->drawables, drawable);
    }
}
