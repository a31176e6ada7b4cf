// Which actor to ask for the model that a component rides. It is a cache of the models' lists of riders.
#ifndef TR_SYSTEMS_MODEL_CARRIERS_H
#define TR_SYSTEMS_MODEL_CARRIERS_H

#include "base/memory.h"

#include <troupe/troupe.h>

// All zeros is yet to be made.
typedef struct TrCarriers {
    TR_ARRAY(uint32_t) by_slot; // for a rider's slot, one more than the row that last carried it
    uint64_t epoch;             // of those rows
    bool current;
} TrCarriers;

// The rows from `first` up to `end`.
typedef struct TrRowSpan {
    uint32_t first, end;
} TrRowSpan;

// No actor outside these rows carries the component.
TrRowSpan tr_carriers_find(const TrComponent *rider);

// The component has just been mounted on the model, and rides no other.
void tr_carriers_note(const TrModelComponent *model, const TrComponent *rider);

// Whether the cache leads to the model from each of its riders.
bool tr_carriers_know(const TrModelComponent *model);

#endif
