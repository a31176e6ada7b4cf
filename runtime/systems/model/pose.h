// A model component's pose, as a pure function of its fields. Nothing here changes any state or fails.
#ifndef TR_SYSTEMS_MODEL_POSE_H
#define TR_SYSTEMS_MODEL_POSE_H

#include "content/model_data.h"

#include <troupe/troupe.h>

// Clips that can be fading out at once.
enum { TR_MAX_FADES = 4 };

// How deeply models may ride on models. It also ends the walk over a cycle of riders, which an edited save could hold.
enum { TR_MAX_RIDING_DEPTH = 8 };

typedef struct TrPoseLayer {
    const TrModelClip *clip; // NULL is the rest pose
    float time, weight;
} TrPoseLayer;

// A component's clips at one moment, oldest first. It stays good when the component changes.
typedef struct TrPoseMix {
    const TrModelData *model;
    TrPoseLayer layers[TR_MAX_FADES + 1];
    size_t count;
} TrPoseMix;

// The first of that name. TR_MODEL_NONE if there is none, and for "".
int32_t tr_model_find_node(const TrModelData *model, const char *name);

// A time brought into a clip: wrapped if it loops, and held at the ends if not.
double tr_clip_time(double time, double duration, bool looping);

// The share of the pose that the component's own clip has, from 0 to 1.
float tr_pose_fade_in(const TrModelComponent *component);

// A NULL component gives the rest pose.
TrPoseMix tr_pose_mix(const TrModelData *model, const TrModelComponent *component);

// In its parent's space, a node's rotation in one layer of the mix, and its pose in all. Neither is lagged or driven.
versors tr_pose_sample_rotation(const TrPoseMix *mix, size_t layer, uint32_t node);
TrTransform tr_pose_blend(const TrPoseMix *mix, uint32_t node);

// One node, in the component's space.
TrTransform tr_pose_node(const TrModelData *model, const TrModelComponent *component, int32_t node);

// Fills `matrices[model->node_count]`: from each node's space to the component's. A NULL component gives the rest pose.
void tr_pose_matrices(const TrModelData *model, const TrModelComponent *component, mat4s *matrices);

// Fills `joints[skin->joint_count]`: from a skinned vertex straight to the component's space. As glTF has it, the
// matrix of the node that holds the skin is not applied.
void tr_pose_joints(const TrModelSkin *skin, const mat4s *matrices, mat4s *joints);

// Fills `weights[model->weight_count]`, the morph weights of all its nodes. A NULL component gives those at rest, which
// need not be 0. They may lie outside 0 to 1.
void tr_pose_weights(const TrModelData *model, const TrModelComponent *component, float *weights);
float tr_pose_weight(const TrModelData *model, const TrModelComponent *component, uint32_t index);

// A weight answers to its target's name, and to "node/target".
bool tr_weight_is_named(const TrModelData *model, uint32_t index, const char *name);

// The triangles of the model at rest, as a mesh shape, which is empty for NULL. The caller frees its positions.
TrShape tr_pose_rest_shape(const TrModelData *model);

#endif
