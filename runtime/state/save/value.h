// Reflected values as a save spells them.
#ifndef TR_STATE_SAVE_VALUE_H
#define TR_STATE_SAVE_VALUE_H

#include "base/bitset.h"
#include "object/walk.h"
#include "state/json_writer.h"
#include "state/save/save.h"

typedef struct TrSaver {
    TrJsonWriter json; // first, for tr_json_end_record
    TrVisitor visitor;
    const TrEngine *engine;
    TrSaveScope scope;
    size_t memory;  // that a load will need
    TrBitset paths; // the assets named by path
} TrSaver;

// A whole number beyond this is written as a string, since many tools hold every number in a double.
#define TR_SAVE_MAX_BARE_INTEGER (UINT64_C(1) << 53)

// A member that has a name and nothing else.
#define TR_MEMBER(key) (&(const TrField){.name.text = (key)})

TrVisitor tr_save_visitor(TrSaver *saver);

// Leaves out the items at the end of an array that are as its type's defaults.
size_t tr_save_array_length(void *saver, const TrType *array, const void *value);

// The bytes of all the lists in a value.
size_t tr_save_list_memory(const TrType *type, const void *value);

// A handle in the file's own structure, which is written as a bare serial number.
extern const TrType tr_type_bare_serial;

// By TrAssetKind.
extern const TrType tr_type_asset_kind;

// A handle in a field is a record with this one member, which no field can be called. So it cannot be taken for
// anything else when the field's type changes.
const char *tr_handle_key(const TrType *type);

#endif
