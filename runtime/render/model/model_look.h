// What one part of a model has in common with its copies.
#ifndef TR_RENDER_MODEL_MODEL_LOOK_H
#define TR_RENDER_MODEL_MODEL_LOOK_H

#include "render/model/models.h"

// Set in the second word of a model's TrLookKey, so that it never equals a mesh's.
#define TR_LOOK_OF_MODEL ((uint64_t)1 << 63)

// What a look depends on that is not a field of the component.
typedef struct TrPartTraits {
    const TrGpuModel *model;
    const TrModelPart *part;
    bool mirrored, faded;
} TrPartTraits;

static inline TrLookKey tr_model_look_key(const TrModelComponent *component, TrPartTraits traits) {
    uint64_t flags = traits.part->skinned;
    flags = 2 * flags + traits.part->joints_mirror;
    flags = 2 * flags + traits.mirrored;
    flags = 2 * flags + traits.faded;
    flags = 2 * flags + component->cast_shadow;
    flags = 2 * flags + component->receive_shadow;
    flags = 2 * flags + component->receive_fog;
    return (TrLookKey){{traits.model->primitives[traits.part->primitive].buffers.vertex_array,
                        TR_LOOK_OF_MODEL | flags << 32 | (uint32_t)component->layer}};
}

TrLook tr_model_look(const TrModelComponent *component, TrPartTraits traits);

#endif
