#ifndef TR_STATE_SAVE_IDENTICAL_H
#define TR_STATE_SAVE_IDENTICAL_H

#include <troupe/object.h>

// Whether a save would spell both values alike: numbers are compared by their bits, and transient fields not at all.
bool tr_values_are_identical(const TrType *type, const void *a, const void *b);

#endif
