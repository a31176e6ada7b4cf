// What the calls on a model component share: its data, and the errors for names that it lacks.
#ifndef TR_SYSTEMS_MODEL_MODEL_H
#define TR_SYSTEMS_MODEL_MODEL_H

#include "systems/model/carriers.h"
#include "systems/model/clip_files.h"
#include "systems/model/pose.h"
#include "world/engine.h"

#include <troupe/model.h>

// All its state lies in its components, so these are caches.
typedef struct TrModelSystem {
    TrBitset resting;         // the rows of frozen actors whose models have nothing to do
    uint64_t resting_version; // of the frozen actors
    TrBitset unsettled;       // within a frame: the rows that have riders to place, or a finished clip
    TrCarriers carriers;
    TrFittings fittings;
    uint64_t actors_visited; // a count of work, for tests
} TrModelSystem;

extern const TrSystem tr_model_system;

static inline TrModelSystem *tr_model_system_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_model_system);
}

void tr_models_validate(const TrEngine *engine);

// NULL if that rider has gone.
static inline TrComponent *tr_model_rider(const TrModelComponent *self, size_t at) {
    return tr_get(TrComponent, self->world, self->tr_riders.items[at].rider);
}

// NULL if there is no component, or its model is not loaded.
const TrModelData *tr_model_data(const TrModelComponent *self);

enum { TR_MAX_NAMES_LISTED = 200 };

// The names that an error offers. All zeros is empty.
typedef struct TrNameList {
    TrString text;
    uint32_t count;
} TrNameList;

// Adds "prefix/name", or whichever of those is not empty.
void tr_name_list_add(TrNameList *list, const char *prefix, int prefix_length, const char *name);

// Fails, and frees the list.
void tr_model_report_unknown(const TrModelComponent *self, const char *kind, const char *name, TrNameList *known);

// Fails if `morphs` names one that its model lacks.
void tr_model_check_morphs(const TrModelComponent *self);

// Each is false, with an error that lists the model's, if a loaded model lacks the name. One that is not loaded has
// clips of no length, and nodes that are TR_MODEL_NONE: they lie at its origin.
bool tr_model_require_clip(const TrModelComponent *self, const char *name, float *duration);
bool tr_model_require_node(const TrModelComponent *self, const char *name, int32_t *node);

// Writes the offsets of its riders, and of theirs.
void tr_model_place_riders(TrModelComponent *self);

#endif
