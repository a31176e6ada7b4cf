// What a mesh component has in common with others.
#ifndef TR_RENDER_MESH_LOOK_H
#define TR_RENDER_MESH_LOOK_H

#include "scene.h"

// What a look depends on that is not a field of the component.
typedef struct TrMeshTraits {
    uint32_t mesh;
    bool mirrored, faded;
} TrMeshTraits;

static inline uint32_t tr_material_tiling(const TrMaterial *material) {
    return material->texture ? tr_tiling_to_reach(material->texture_repeat) : 0;
}

static inline TrLookKey tr_mesh_look_key(const TrMeshComponent *component, TrMeshTraits traits) {
    const TrMaterial *material = &component->material;
    uint32_t flags = (uint8_t)material->kind;
    flags = 4 * flags + (material->side & 3);
    flags = TR_TILINGS * flags + tr_material_tiling(material);
    flags = 2 * flags + material->wireframe;
    flags = 2 * flags + material->flat_shading;
    flags = 2 * flags + component->cast_shadow;
    flags = 2 * flags + component->receive_shadow;
    flags = 2 * flags + component->receive_fog;
    flags = 2 * flags + traits.mirrored;
    flags = 2 * flags + traits.faded;
    return (TrLookKey){{(uint64_t)(uint32_t)material->texture << 32 | traits.mesh,
                        (uint64_t)flags << 32 | (uint32_t)component->layer}};
}

// Its index among the meshes.
static inline uint32_t tr_look_mesh(const TrLook *look) {
    return (uint32_t)look->key.words[0];
}

// Of a ball about its origin that holds it, whichever way it is turned.
static inline float tr_mesh_radius(const TrLook *look, const TrMeshPlacement *placement) {
    return sqrtf(look->reach * glms_vec4_norm2(placement->scale)) * tr_turn_stretch(placement->rotation);
}

TrLook tr_mesh_look(TrResources *resources, const TrEngine *engine, const TrMeshComponent *component,
                    TrMeshTraits traits);

// Relative to the camera.
TrExtent tr_mesh_bounds(const TrLook *look, const TrMeshPlacement *placement);

#endif
