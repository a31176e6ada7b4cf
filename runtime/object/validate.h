// The validator of the store and its pool.
#ifndef TR_OBJECT_VALIDATE_H
#define TR_OBJECT_VALIDATE_H

#include "object/store.h"

void tr_store_validate(const TrStore *store);

#endif
