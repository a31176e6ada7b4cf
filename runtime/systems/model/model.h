// What the calls on a model component share: its data, and the errors for names that it lacks.
#ifndef TR_SYSTEMS_MODEL_MODEL_H
#define TR_SYSTEMS_MODEL_MODEL_H

#include "systems/model/pose.h"
#include "world/system.h"

#include <troupe/model.h>

extern const TrSystem tr_model_system;

// NULL if there is no component, or its model is not loaded.
const TrModelData *tr_model_data(const TrModelComponent *self);

// Each is false, with an error that lists the model's, if a loaded model lacks the name. One that is not loaded has
// clips of no length, and nodes that are TR_MODEL_NONE: they lie at its origin.
bool tr_model_require_clip(const TrModelComponent *self, const char *name, float *duration);
bool tr_model_require_node(const TrModelComponent *self, const char *name, int32_t *node);

// Writes the offsets of its riders, and of theirs.
void tr_model_place_riders(TrModelComponent *self);

#endif
