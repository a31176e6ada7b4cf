#ifndef TR_STATE_HASH_H
#define TR_STATE_HASH_H

#include <troupe/object.h>

// Of one value, as tr_engine_hash takes it in.
uint64_t tr_hash_value(const TrEngine *engine, const TrType *type, const void *value);

#endif
