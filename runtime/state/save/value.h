// Reflected values as a save spells them.
#ifndef TR_STATE_SAVE_VALUE_H
#define TR_STATE_SAVE_VALUE_H

#include "base/bitset.h"
#include "object/walk.h"
#include "state/json_writer.h"
#include "state/save/save.h"

typedef struct TrSaver {
    TrJsonWriter json; // first, for tr_json_end_record
    const TrEngine *engine;
    TrSaveScope scope;
    size_t memory;  // that a load will need
    TrBitset paths; // the assets named by path
} TrSaver;

TrVisitor tr_save_visitor(TrSaver *saver);

// The members `kind` and `path` of an asset that exists.
void tr_save_asset_file(TrSaver *saver, TrAsset asset);

#endif
