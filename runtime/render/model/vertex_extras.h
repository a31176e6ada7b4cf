// What a primitive's vertices have beyond the shader's sixteen inputs, as one texture: arrays with a texel for each
// vertex, end to end. First are the joints and then the weights of each further four, and then each morph's positions,
// normals and tangents, where it has them.
#ifndef TR_RENDER_MODEL_VERTEX_EXTRAS_H
#define TR_RENDER_MODEL_VERTEX_EXTRAS_H

#include "content/model_data.h"
#include "render/gl.h"

// The number of the first array of the first morph.
static inline uint32_t tr_extras_first_morph_array(const TrModelPrimitive *primitive) {
    return 2 * primitive->more_joint_sets;
}

// The numbers of a morph's three arrays, or -1 for each that it lacks. `next` moves on to the next morph's first.
vec3s tr_extras_morph_arrays(const TrModelMorph *morph, uint32_t *next);

// A new texture. It is 0 if the primitive needs none, or if the driver cannot hold it, which is printed.
GLuint tr_extras_upload(const TrModelPrimitive *primitive, const char *path);

#endif
