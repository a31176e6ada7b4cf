// What makes the hash of an object quick. Most of its bytes are still its class's defaults, whose terms are known, so
// only the values in the spans that differ are looked at.
#ifndef TR_STATE_HASH_PLAN_H
#define TR_STATE_HASH_PLAN_H

#include "state/hash.h"

typedef struct TrHashedValue {
    uint64_t key;
    uint64_t usual_term; // of its default, unless it is an array
    const TrType *type;
    uint32_t offset;
} TrHashedValue;

// Sixteen bytes of the object, and some values that lie wholly in them.
typedef struct TrHashedSpan {
    uint64_t mask[2], usual[2];
    uint32_t offset, first, end;
} TrHashedSpan;

// For a class and its schema components.
typedef struct TrHashPlan {
    uint64_t of_defaults; // the terms of the class's name and defaults
    uint64_t *component_keys;
    TR_ARRAY(TrHashedValue) values; // by offset
    TR_ARRAY(TrHashedSpan) spans;
    TR_ARRAY(TrHashedValue) arrays; // which may be too large to go by spans
} TrHashPlan;

void tr_hash_plan_make(TrHashPlan *plan, const TrEngine *engine, const TrClass *type);
void tr_hash_plan_free(TrHashPlan *plan);

// The terms of its class and its fields.
uint64_t tr_hash_plan_terms(const TrHashPlan *plan, const TrEngine *engine, const TrObject *object);

#endif
