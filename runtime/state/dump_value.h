// Reflected values as the dump spells them.
#ifndef TR_STATE_DUMP_VALUE_H
#define TR_STATE_DUMP_VALUE_H

#include "object/walk.h"
#include "state/json_writer.h"

typedef struct TrDump {
    TrJsonWriter json; // first, for tr_json_end_record
    TrWorld *world;
    const TrGame *game;
} TrDump;

// Writes the public values that it is walked over into `dump`.
TrVisitor tr_dump_visitor(TrDump *dump);

// The schema component that this is, or NULL if it was attached at run time.
const TrComponentSlot *tr_dump_slot_of(const TrComponent *component);

#endif
