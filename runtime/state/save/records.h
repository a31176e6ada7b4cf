// Descriptors for the state that no schema describes, so that it is written, hashed and read as fields are.
#ifndef TR_STATE_SAVE_RECORDS_H
#define TR_STATE_SAVE_RECORDS_H

#include <troupe/object.h>

typedef struct TrEngineRecord {
    uint64_t seed, frame;
    double time;
    uint64_t levels_opened, next_serial, last_timer, last_voice;
} TrEngineRecord;

typedef struct TrWorldRecord {
    TrLevel level;
    double time;
    bool paused;
    uint64_t random, last_id;
} TrWorldRecord;

extern const TrType tr_record_engine;  // TrEngineRecord
extern const TrType tr_record_world;   // TrWorldRecord
extern const TrType tr_record_timer;   // the times of a TrTimerEntry
extern const TrType tr_record_voice;   // TrVoiceSlot
extern const TrType tr_record_mouse;   // that part of a TrHeldInput
extern const TrType tr_record_gamepad; // TrGamepadState
extern const TrType tr_record_action;  // TrHeldAction

// By TrAssetKind.
extern const TrType tr_record_asset_kind;

// A handle in the file's own structure, which is written as a bare serial number.
extern const TrType tr_record_serial;

// A handle in a field is a record with this one member, which no field can be called. So it cannot be taken for
// anything else when the field's type changes.
const char *tr_record_handle_key(const TrType *type);

#endif
