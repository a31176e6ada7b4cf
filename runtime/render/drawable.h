// One mesh, or one primitive of a model, ready to be drawn in any pass.
#ifndef TR_RENDER_DRAWABLE_H
#define TR_RENDER_DRAWABLE_H

#include "base/memory.h"
#include "frustum.h"

#include <glad/gl.h>

// An affine matrix, by rows.
typedef struct TrMatrixRows {
    vec4s rows[3];
} TrMatrixRows;

// Everything that may differ within one draw call. shaders/mesh_vertex.glsl reads it.
typedef struct TrInstance {
    TrMatrixRows placement; // relative to the camera
    vec4s color;            // linear
    vec3s emissive;         // linear
    float opacity;
    float kind, metalness, roughness, receives_shadow;
    float stretch;     // how far each half of a capsule moves along Y, before it is placed
    float smooth;      // 0 for flat shading
    float first_joint; // in the scene's joints
    vec2s texture_repeat;
} TrInstance;

// Each is also its texture unit.
typedef enum TrMapKind { TR_MAP_COLOR, TR_MAP_EMISSIVE, TR_MAP_METAL_ROUGH, TR_MAP_NORMAL, TR_MAP_COUNT } TrMapKind;

// What a model's material needs beyond an instance.
typedef struct TrSurface {
    GLuint textures[TR_MAP_COUNT], samplers[TR_MAP_COUNT];
    float alpha_cutoff; // 0 keeps every pixel
    float normal_scale;
    bool blended; // whether the alpha of its colours counts
} TrSurface;

// Everything that may not differ within one draw call.
typedef struct TrDrawState {
    const TrSurface *surface; // NULL but for a model, whose vertex array decides it
    GLuint vertex_array;
    GLsizei triangle_count;
    GLuint texture; // a mesh's
    uint8_t side;   // a TrSide
    bool mirrored;
    bool wireframe;
    bool transparent;
    bool skinned;
    bool holed; // its alpha may vary from pixel to pixel
} TrDrawState;

typedef struct TrDrawable {
    TrExtent bounds; // relative to the camera
    bool in_view;
    bool casts_shadow;
    bool closed; // it is known to have an inside
    bool flat;   // no part of it can cover another
    int32_t layer;
    TrDrawState state;
    TrInstance instance;
} TrDrawable;

typedef TR_ARRAY(TrDrawable) TrDrawables;
typedef TR_ARRAY(TrMatrixRows) TrJoints;

static inline TrMatrixRows tr_matrix_rows(const mat4s *matrix) {
    return (TrMatrixRows){{tr_matrix_row(matrix, 0), tr_matrix_row(matrix, 1), tr_matrix_row(matrix, 2)}};
}

// Places a drawable whose bounds are so far its own. False if that leaves it anywhere that is not finite.
static inline bool tr_drawable_place(TrDrawable *drawable, const mat4s *matrix) {
    drawable->instance.placement = tr_matrix_rows(matrix);
    drawable->bounds = tr_extent_transform(drawable->bounds, matrix);
    vec3s normal = glms_vec3_cross(glms_vec3(matrix->col[0]), glms_vec3(matrix->col[1]));
    drawable->state.mirrored = glms_vec3_dot(normal, glms_vec3(matrix->col[2])) < 0;
    vec3s corner = glms_vec3_add(drawable->bounds.center, drawable->bounds.half);
    return isfinite(corner.x + corner.y + corner.z);
}

#endif
