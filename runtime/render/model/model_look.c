#include "render/model/model_look.h"

static const float MOST_TRANSMISSION_TO_SHADE = 0.5F;

TrLook tr_model_look(const TrModelComponent *component, TrPartTraits traits) {
    const TrGpuPrimitive *primitive = &traits.model->primitives[traits.part->primitive];
    const TrModelMaterial *material = &traits.model->data->materials[primitive->data->material];
    const TrSurface *surface = primitive->surface;
    bool has_faces = primitive->data->mode == TR_MODEL_TRIANGLES, glass = surface->transmission > 0;
    return (TrLook){
        .key = tr_model_look_key(component, traits),
        .state = {.primitive = primitive,
                  .vertex_array = primitive->buffers.vertex_array,
                  .triangle_count = primitive->buffers.triangle_count,
                  .side = material->double_sided && has_faces ? TR_SIDE_BOTH : TR_SIDE_FRONT,
                  .mirrored = traits.mirrored,
                  .transparent = traits.faded || glass || material->alpha == TR_MODEL_ALPHA_BLEND,
                  .skinned = traits.part->skinned,
                  .morphed = primitive->data->morph_count > 0,
                  .joints_mirror = traits.part->joints_mirror && has_faces,
                  .holed = material->alpha != TR_MODEL_ALPHA_OPAQUE,
                  .cutout = surface->cutout,
                  .partly_solid = surface->partly_solid && !traits.faded && !glass},
        .layer = component->layer,
        .shading = {.kind = material->unlit || primitive->data->unlit ? TR_MATERIAL_BASIC : TR_MATERIAL_STANDARD,
                    .receives_shadow = component->receive_shadow,
                    .smooth = 1,
                    .fogged = component->receive_fog},
        .casts_shadow = component->cast_shadow && has_faces && surface->transmission <= MOST_TRANSMISSION_TO_SHADE,
    };
}
