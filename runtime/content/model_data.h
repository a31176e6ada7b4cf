// A loaded model. Every index in it is in range and every number is finite; the decoder has seen to that.
#ifndef TR_CONTENT_MODEL_DATA_H
#define TR_CONTENT_MODEL_DATA_H

#include "content/asset_data.h"

#include <troupe/maths.h>

enum { TR_MODEL_NONE = -1, TR_MODEL_MAX_JOINTS = 256 };

typedef struct TrModelVertex {
    vec3s position, normal;
    vec2s uv;          // (0, 0) is the top left of the image
    vec4s color;       // linear; white where the file gives none
    uint8_t joints[4]; // into the joints of the node's skin
    float weights[4];  // they sum to 1, or are all 0 if the primitive is not skinned
} TrModelVertex;

// Anticlockwise triangles of one material.
typedef struct TrModelPrimitive {
    TrModelVertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count, index_count;
    uint32_t material;
    bool skinned;
    vec3s min, max; // of the positions as they are stored
} TrModelPrimitive;

typedef enum TrModelWrap { TR_MODEL_WRAP_REPEAT, TR_MODEL_WRAP_CLAMP, TR_MODEL_WRAP_MIRROR } TrModelWrap;

typedef struct TrModelTexture {
    int32_t image; // or TR_MODEL_NONE
    TrModelWrap wrap_u, wrap_v;
    bool nearest; // magnified without smoothing
} TrModelTexture;

typedef enum TrModelAlpha { TR_MODEL_ALPHA_OPAQUE, TR_MODEL_ALPHA_MASK, TR_MODEL_ALPHA_BLEND } TrModelAlpha;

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
} TrModelMaterial;

// A node comes after its parent.
typedef struct TrModelNode {
    char *name;           // may be empty, never NULL
    int32_t parent, skin; // or TR_MODEL_NONE
    TrTransform rest;     // in its parent's space
    uint32_t first_primitive, primitive_count;
} TrModelNode;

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

typedef struct TrModelClip {
    char *name;
    float duration;
    TrModelTrack *tracks; // in order of node
    uint32_t track_count;
} TrModelClip;

struct TrModelData {
    char *path; // for errors
    TrModelNode *nodes;
    TrModelPrimitive *primitives;
    TrModelMaterial *materials;
    TrImageData **images; // one that no material uses is NULL
    TrModelSkin *skins;
    TrModelClip *clips;
    uint32_t node_count, primitive_count, material_count, image_count, skin_count, clip_count;
};

#endif
