// One mesh, or one primitive of a model, ready to be drawn in any pass.
#ifndef TR_RENDER_DRAWABLE_H
#define TR_RENDER_DRAWABLE_H

#include "base/memory.h"
#include "frustum.h"
#include "gl.h"

#include <troupe/object.h>

// An affine matrix, by rows.
typedef struct TrMatrixRows {
    vec4s rows[3];
} TrMatrixRows;

// The shader makes a mesh's matrix from this.
typedef struct TrMeshPlacement {
    vec4s position; // w is not read
    versors rotation;
    vec4s scale; // w is how far each half of a capsule moves along its Y
} TrMeshPlacement;

typedef struct TrShading {
    uint8_t kind; // a TrMaterialKind
    uint8_t receives_shadow, smooth, fogged;
} TrShading;

// Everything that may differ within one draw call. shaders/mesh_vertex.glsl reads it.
typedef struct TrInstance {
    union { // relative to the camera
        TrMeshPlacement mesh;
        TrMatrixRows model;
    };
    vec3s color; // this and the emissive colour are sRGB for a mesh, and linear for a model
    TrShading shading;
    vec3s emissive;
    float opacity;
    float metalness, roughness;
    union {
        vec2s texture_repeat; // of a mesh
        struct {
            float alpha, first_joint; // of a model; the joints are the scene's
        };
    };
} TrInstance;

// Each is also its texture unit.
typedef enum TrMapKind {
    TR_MAP_COLOR,
    TR_MAP_EMISSIVE,
    TR_MAP_METAL_ROUGH,
    TR_MAP_NORMAL,
    TR_MAP_OCCLUSION,
    TR_MAP_TRANSMISSION,
    TR_MAP_COUNT,
} TrMapKind;

// Where a map is sampled, as in a TrModelTexture.
typedef struct TrMapPlace {
    vec3s to_u;
    float uv_set;
    vec3s to_v;
    float unused;
} TrMapPlace;

// What a model's material needs beyond an instance.
typedef struct TrSurface {
    GLuint textures[TR_MAP_COUNT], samplers[TR_MAP_COUNT];
    TrMapPlace places[TR_MAP_COUNT];
    float alpha_cutoff; // 0 keeps every pixel
    float normal_scale, occlusion_strength;
    float transmission;        // above 0 it is glass
    bool blended;              // whether the alpha of its colours counts
    bool cutout, partly_solid; // as in a TrDrawState
} TrSurface;

struct TrGpuPrimitive;

// Bits for the ways in which a mesh's texture meets another copy of itself. Any other edge is clamped, or smoothing
// would show a line of the opposite one.
enum { TR_TILED_ACROSS = 1, TR_TILED_DOWN = 2, TR_TILINGS = 4 };

// Everything that may not differ within one draw call.
typedef struct TrDrawState {
    const struct TrGpuPrimitive *primitive; // NULL but for a model, whose vertex array decides it
    GLuint vertex_array;
    GLsizei triangle_count; // 0 for a model's lines or points
    GLuint texture;         // a mesh's
    uint8_t tiling;         // of that texture
    uint8_t side;           // a TrSide
    bool mirrored;
    bool wireframe;
    bool transparent;
    bool skinned, morphed;
    bool joints_mirror; // some of its triangles may be turned inside out, and others not
    bool holed;         // its alpha may vary from pixel to pixel
    bool cutout;        // it is solid or clear, so the alpha of a mipmap is how much of it is solid
    bool partly_solid;  // it blends, but what is solid of it is first drawn with the opaque, to write its depth
} TrDrawState;

// Equal only for things that look alike.
typedef struct TrLookKey {
    uint64_t words[2];
} TrLookKey;

// What many drawables have in common, worked out once in a picture for them all.
typedef struct TrLook {
    TrLookKey key;
    TrDrawState state;
    int32_t layer;
    TrShading shading;
    bool casts_shadow;
    bool closed; // it is known to be a solid, with no open edge
    bool flat;   // no part of it can cover another
    bool holds_origin;
    TrExtent bounds; // a mesh's own
    float reach;     // for quick culling: reach * length(scale)^2 is the squared radius of a ball around the mesh
} TrLook;

#define TR_KEPT_INSTANCE ((uint32_t)1 << 31)

typedef struct TrDrawable {
    uint32_t look;
    uint32_t instance; // its own index, or TR_KEPT_INSTANCE with an index among the kept
    bool in_view;
    bool bounded;         // whether its `bounds` have been worked out; most are culled without them
    uint16_t shadow_maps; // a bit for each that it is drawn into
} TrDrawable;

// One of the scenery, as it is with the eye at its component's origin.
typedef struct TrKeptDrawable {
    TrExtent bounds;
    vec3s origin;
    uint32_t look;
} TrKeptDrawable;

// Three arrays in step, so that each pass fetches only what it reads.
typedef struct TrDrawables {
    TrDrawable *items;
    TrInstance *instances;
    TrExtent *bounds; // relative to the camera
    size_t count, capacity;
    const TrInstance *kept; // of opaque meshes that are scenery, which are placed in the world until they are uploaded
    const TrKeptDrawable *kept_places; // in step with those
    vec3s eye;
    TR_ARRAY(TrLook) looks;
} TrDrawables;

typedef TR_ARRAY(TrMatrixRows) TrJoints;

static inline TrMatrixRows tr_matrix_rows(const mat4s *matrix) {
    return (TrMatrixRows){{tr_matrix_row(matrix, 0), tr_matrix_row(matrix, 1), tr_matrix_row(matrix, 2)}};
}

// Negative if the matrix mirrors.
static inline float tr_handedness(const mat4s *matrix) {
    vec3s normal = glms_vec3_cross(glms_vec3(matrix->col[0]), glms_vec3(matrix->col[1]));
    return glms_vec3_dot(normal, glms_vec3(matrix->col[2]));
}

static inline void tr_rows_move(TrMatrixRows *matrix, vec3s by) {
    for (int axis = 0; axis < 3; axis++) {
        matrix->rows[axis].w += by.raw[axis];
    }
}

static inline bool tr_look_keys_equal(TrLookKey a, TrLookKey b) {
    return a.words[0] == b.words[0] && a.words[1] == b.words[1];
}

static inline uint32_t tr_tiling_to_reach(vec2s uv) {
    return (uv.x < 0 || uv.x > 1 ? TR_TILED_ACROSS : 0) | (uv.y < 0 || uv.y > 1 ? TR_TILED_DOWN : 0);
}

static inline const TrLook *tr_look_of(const TrDrawables *drawables, size_t index) {
    return &drawables->looks.items[drawables->items[index].look];
}

static inline bool tr_look_is_lit(const TrLook *look) {
    return look->shading.kind != TR_MATERIAL_BASIC;
}

#endif
