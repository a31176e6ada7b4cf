// What is worked out once for a model, so that it is culled without being posed, and drawn at rest without it too.
#ifndef TR_RENDER_MODEL_MODEL_SHAPE_H
#define TR_RENDER_MODEL_MODEL_SHAPE_H

#include "content/model_data.h"
#include "render/drawable.h"

#include <troupe/troupe.h>

// One primitive of one node, in the component's space.
typedef struct TrModelPart {
    mat4s matrix;     // the identity if it is skinned
    float handedness; // of that
    TrExtent bounds;  // before that matrix
    uint32_t primitive;
    uint32_t first_joint; // among the pose's; if it has morphs, where their weights are, which say where its joints are
    bool skinned;
    bool joints_mirror; // whether any of its skin's joints mirrors
} TrModelPart;

// All zeros is empty.
typedef struct TrModelPose {
    TR_ARRAY(TrModelPart) parts;
    TrJoints joints;
    TR_ARRAY(mat4s) matrices; // this and the weights are room to work in
    TR_ARRAY(float) weights;
} TrModelPose;

// The most that a node does in any clip.
typedef struct TrNodeLimits {
    float shift, stretch; // from and in its parent's space
    float hold;           // how far from its origin lie the vertices that it moves; negative if it moves none
} TrNodeLimits;

typedef struct TrModelShape {
    TrModelPose rest;
    TrNodeLimits *limits, *reached;         // by node; the second is room to work in
    float rest_reach, clip_reach;           // radii about the origin: at rest, and in any mix of clips
    TR_ARRAY(const TrModelClip *) borrowed; // clips of other files that the limits allow for,
    uint64_t asset_changes;                 // which are the same clips only until an asset comes or goes
} TrModelShape;

// A NULL component gives the rest pose.
void tr_model_pose(TrModelPose *pose, const TrModelData *data, const TrModelComponent *component);

// How a component's morph weights stand. A model's bounds hold only while they are from 0 to 1.
typedef enum TrMorphing { TR_MORPHS_AT_REST, TR_MORPHS_WITHIN_BOUNDS, TR_MORPHS_BEYOND_BOUNDS } TrMorphing;

// Leaves them in the pose's `weights`.
TrMorphing tr_model_weigh(TrModelPose *pose, const TrModelData *data, const TrModelComponent *component);

void tr_model_pose_free(TrModelPose *pose);

void tr_model_shape_init(TrModelShape *shape, const TrModelData *data);
void tr_model_shape_free(TrModelShape *shape);

// Widens its limits for any clips of other files that the component is playing.
void tr_model_shape_admit(TrModelShape *shape, const TrModelData *data, const TrModelComponent *component,
                          uint64_t asset_changes);

// The radius of a ball about its origin that holds a model whose nodes are driven or lag. It may be infinite.
float tr_model_shape_reach(const TrModelShape *shape, const TrModelData *data, const TrModelComponent *component);

#endif
