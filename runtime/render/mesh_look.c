#include "mesh_look.h"

TrLook tr_mesh_look(TrResources *resources, const TrEngine *engine, const TrMeshComponent *component,
                    TrMeshTraits traits) {
    const TrMaterial *material = &component->material;
    TrGeometryKind kind = component->geometry.kind;
    const TrMesh *mesh = &resources->meshes.all.items[traits.mesh];
    TrTexture texture = tr_textures_find(&resources->textures, engine, material->texture);
    vec3s off_center = glms_vec3_abs(mesh->bounds.center);
    bool holed = texture.alpha != TR_ALPHA_OPAQUE, cutout = texture.alpha == TR_ALPHA_CUTOUT;
    return (TrLook){
        .key = tr_mesh_look_key(component, traits),
        .state = {.vertex_array = mesh->buffers.vertex_array,
                  .triangle_count = mesh->buffers.triangle_count,
                  .texture = texture.name,
                  .tiling = (uint8_t)(texture.name ? tr_material_tiling(material) | mesh->tiling : 0),
                  .side = (uint8_t)(material->side & 3),
                  .mirrored = traits.mirrored,
                  .wireframe = material->wireframe,
                  .transparent = traits.faded || (holed && !cutout),
                  .holed = holed,
                  .cutout = cutout,
                  .partly_solid = texture.alpha == TR_ALPHA_MIXED && !traits.faded},
        .layer = component->layer,
        .shading = {.kind = (uint8_t)material->kind,
                    .receives_shadow = component->receive_shadow,
                    .fogged = component->receive_fog,
                    .smooth = !material->flat_shading || material->wireframe}, // a line has no face
        .casts_shadow = component->cast_shadow,
        .closed = kind != TR_GEOMETRY_PLANE && kind != TR_GEOMETRY_CUSTOM && !holed,
        .flat = kind == TR_GEOMETRY_PLANE,
        .holds_origin = glms_vec3_max(glms_vec3_sub(off_center, mesh->bounds.half)) <= 0,
        .bounds = mesh->bounds,
        .reach =
            glms_vec3_norm2(glms_vec3_add(off_center, mesh->bounds.half)) + (kind == TR_GEOMETRY_CAPSULE ? 1.0F : 0),
    };
}

TrExtent tr_mesh_bounds(const TrLook *look, const TrMeshPlacement *placement) {
    vec4s scale = placement->scale;
    TrExtent bounds = look->bounds;
    bounds.half.y += scale.y == 0 ? 0 : scale.w / scale.y;
    mat4s matrix =
        tr_transform_matrix((TrTransform){glms_vec3(placement->position), placement->rotation, glms_vec3(scale)});
    return tr_extent_transform(bounds, &matrix);
}
