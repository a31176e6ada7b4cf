// The clips that a component can play: its model's own, and those of its `clip_files`, fitted to its model's nodes.
#ifndef TR_SYSTEMS_MODEL_CLIP_FILES_H
#define TR_SYSTEMS_MODEL_CLIP_FILES_H

#include "base/memory.h"
#include "content/model_data.h"

#include <troupe/troupe.h>

// One file's clips as one model plays them. Their keys are still the file's.
typedef struct TrFittedFile {
    TrAsset file;
    uint64_t model_serial, file_serial;
    int32_t *nodes;     // the model's, for each of the file's
    TrModelClip *clips; // each is fitted when it is first asked for, and has no name until then
    uint32_t clip_count;
} TrFittedFile;

typedef TR_ARRAY(TrFittedFile) TrFittedFiles;

// A cache. All zeros is empty.
typedef TR_ARRAY(TrFittedFiles) TrFittings; // by the model's asset

// NULL if there is none, and for "". It is good until an asset is loaded or freed.
const TrModelClip *tr_model_find_clip(const TrModelData *model, const TrModelComponent *component, const char *name);

// The name of a model's file, without its folder or its ending.
const char *tr_model_file_name(const TrModelData *model, int *length);

void tr_fittings_free(TrFittings *fittings);

#endif
