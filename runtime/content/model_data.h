// A loaded model. Every index in it is in range and every number is finite; the decoder has seen to that.
#ifndef TR_CONTENT_MODEL_DATA_H
#define TR_CONTENT_MODEL_DATA_H

#include "content/asset_data.h"

#include <troupe/maths.h>

enum {
    TR_MODEL_NONE = -1,
    TR_MODEL_MAX_JOINTS = 256,   // in a skin
    TR_MODEL_MAX_JOINT_SETS = 8, // fours of joints to a vertex
    TR_MODEL_MAX_UV_SETS = 4,    // that one material uses
    TR_MODEL_MAX_MORPHS = 1024,  // of one mesh; few have a weight at any one time
};

typedef struct TrModelVertex {
    vec3s position, normal;
    vec2s uv;          // set 0, untransformed; (0, 0) is the top left of the image
    vec4s color;       // linear; white where the file gives none
    uint8_t joints[4]; // into the joints of the node's skin: the strongest four
    float weights[4];  // with those of `more_joints` they sum to 1; all 0 if the primitive is not skinned
} TrModelVertex;

typedef struct TrModelJoints {
    uint8_t joints[4];
    float weights[4];
} TrModelJoints;

// A morph target: what a weight of 1 adds to each vertex. An array that is NULL adds nothing. The sums are taken before
// skinning, and the normal and tangent are then normalized. Flat faces have the normals that keep them flat.
typedef struct TrModelMorph {
    vec3s *positions, *normals, *tangents;
    vec3s min, max; // of `positions`
} TrModelMorph;

// Strips, fans and loops have been made into lists. Lines and points are one pixel wide, and are never solid.
typedef enum TrModelMode { TR_MODEL_TRIANGLES, TR_MODEL_LINES, TR_MODEL_POINTS } TrModelMode;

// Anticlockwise triangles, or lines or points, of one material. Each array but `indices` is by vertex.
typedef struct TrModelPrimitive {
    TrModelVertex *vertices;
    uint32_t *indices; // three to a triangle, two to a line, one to a point; never empty
    uint32_t vertex_count, index_count;
    uint32_t material;
    TrModelMode mode;
    bool skinned;
    bool unlit;     // whatever its material says: lines and points that have no normals
    vec3s min, max; // of the positions, with any morph weights from 0 to 1 and any that the file itself gives
    // Sets 1 and up, `more_uv_sets` to each vertex in turn: as many as its material uses.
    vec2s *more_uvs;
    uint32_t more_uv_sets;
    // Joints past the fourth, `more_joint_sets` to each vertex in turn. They add to the skin matrix as the first do.
    TrModelJoints *more_joints;
    uint32_t more_joint_sets;
    // Unit vectors, with the bitangent at cross(normal, tangent) * w, towards a normal map's green. NULL if the file
    // has none or there is no normal map: they then come from how that map's coordinates change across the face.
    // On a back face the whole mapped normal is negated, so tangent and bitangent turn over with the normal.
    vec4s *tangents;
    TrModelMorph *morphs; // the n-th takes its node's n-th weight
    uint32_t morph_count; // at most its node's `weight_count`
} TrModelPrimitive;

typedef enum TrModelWrap { TR_MODEL_WRAP_REPEAT, TR_MODEL_WRAP_CLAMP, TR_MODEL_WRAP_MIRROR } TrModelWrap;

// It is sampled at (dot(to_u, p), dot(to_v, p)), where p is (u, v, 1) of the vertex's set `uv_set`.
typedef struct TrModelTexture {
    int32_t image; // or TR_MODEL_NONE
    TrModelWrap wrap_u, wrap_v;
    bool nearest;    // magnified without smoothing
    bool no_mipmaps; // shrunk as it is magnified
    uint32_t uv_set; // below TR_MODEL_MAX_UV_SETS; numbered afresh for each material, and 0 for its colour
    vec3s to_u, to_v;
} TrModelTexture;

typedef enum TrModelAlpha { TR_MODEL_ALPHA_OPAQUE, TR_MODEL_ALPHA_MASK, TR_MODEL_ALPHA_BLEND } TrModelAlpha;

// A specular-glossiness material has been converted to this, textures and all.
typedef struct TrModelMaterial {
    vec4s color;    // linear
    vec3s emissive; // linear
    float metalness, roughness;
    TrModelAlpha alpha;
    float alpha_cutoff;
    bool double_sided, unlit;
    TrModelTexture color_texture, emissive_texture; // sRGB
    TrModelTexture metal_rough_texture;             // linear: roughness in green, metalness in blue
    TrModelTexture normal_texture;                  // linear, in tangent space
    float normal_scale;
    // Linear. Ambient and environment light, but no lamp's or sun's, is multiplied by 1 + strength * (red - 1).
    TrModelTexture occlusion_texture;
    float occlusion_strength;
    // Glass, from 0 to 1, times the red of its linear texture and times 1 - metalness. That share of the diffuse light
    // gives way to what lies behind, multiplied by the base colour; reflections and emission stay whole. Above 0 the
    // material is drawn with what is transparent, whatever `alpha` says.
    float transmission;
    TrModelTexture transmission_texture;
} TrModelMaterial;

// A node comes after its parent. Each instance of an instanced mesh is a child of its own, with no name.
typedef struct TrModelNode {
    char *name;           // may be empty, never NULL
    int32_t parent, skin; // or TR_MODEL_NONE
    TrTransform rest;     // in its parent's space
    uint32_t first_primitive, primitive_count;
    uint32_t first_weight, weight_count; // its morph weights among the model's; instances share their parent's
} TrModelNode;

// One morph weight of one node.
typedef struct TrModelWeight {
    const char *name; // the target's
    float rest;       // the node's, or else its mesh's
    uint32_t node;
} TrModelWeight;

typedef struct TrModelSkin {
    uint32_t joint_count; // 1 to TR_MODEL_MAX_JOINTS
    uint32_t *joints;     // nodes
    mat4s *inverse_binds;
} TrModelSkin;

typedef enum TrModelPath { TR_MODEL_PATH_POSITION, TR_MODEL_PATH_ROTATION, TR_MODEL_PATH_SCALE } TrModelPath;
typedef enum TrModelCurve { TR_MODEL_CURVE_LINEAR, TR_MODEL_CURVE_STEP, TR_MODEL_CURVE_CUBIC } TrModelCurve;

typedef struct TrModelTrack {
    uint32_t node;
    TrModelPath path;
    TrModelCurve curve;
    uint32_t key_count; // at least 1
    float *times;       // seconds, never falling
    vec4s *values;      // one to a key; a cubic curve has three: the tangent in, the value, the tangent out
} TrModelTrack;

// All the morph weights of one node.
typedef struct TrModelMorphTrack {
    uint32_t node;
    TrModelCurve curve;
    uint32_t key_count, width; // each at least 1
    float *times;
    float *values;   // as a track's, with `width` numbers for each of those
    int32_t *places; // which of the node's weights each number is, or TR_MODEL_NONE; NULL if they are in order
} TrModelMorphTrack;

typedef struct TrModelClip {
    char *name;
    float duration;
    TrModelTrack *tracks; // in order of node
    TrModelMorphTrack *morph_tracks;
    uint32_t track_count, morph_track_count;
    float least_weight, most_weight; // that it gives a morph target
    bool borrowed;                   // from another file, so it is not among the model's clips
    bool fits_nothing;               // it is borrowed, and the model has none of the nodes that it moves
} TrModelClip;

struct TrModelData {
    char *path;    // for errors
    char *omitted; // what the file has that is not drawn, in words; "" if nothing
    TrModelNode *nodes;
    TrModelPrimitive *primitives;
    TrModelMaterial *materials;
    TrImageData **images; // one that no material uses is NULL
    TrModelSkin *skins;
    TrModelClip *clips;
    TrModelWeight *weights;
    char **morph_names; // that the weights point to
    uint32_t morph_name_count;
    uint32_t node_count, primitive_count, material_count, image_count, skin_count, clip_count, weight_count;
};

void tr_model_sort_tracks(TrModelClip *clip);

#endif
