// Reflected values as a save spells them.
#ifndef TR_STATE_SAVE_VALUE_H
#define TR_STATE_SAVE_VALUE_H

#include "state/json_writer.h"
#include "state/save.h"
#include "state/walk.h"

typedef struct TrSaver {
    TrJsonWriter json; // first, for tr_json_end_record
    const TrEngine *engine;
    TrSaveScope scope;
} TrSaver;

TrVisitor tr_save_visitor(TrSaver *saver);

// The members `kind` and `path` of an asset that exists.
void tr_save_asset_file(TrSaver *saver, TrAsset asset);

// A reference, a timer or a voice: what means nothing without the world that it was made in.
bool tr_type_needs_world(const TrType *type);

#endif
