// What `construct` makes of a class's defaults. It is found out in a copy of the process: see live/apart.h.
#ifndef TR_LIVE_MERGE_CONSTRUCTED_H
#define TR_LIVE_MERGE_CONSTRUCTED_H

#include "live/apart.h"
#include "live/merge/pairing.h"
#include "systems/assets/files.h"

#include <troupe/object.h>

// A value that is a loaded asset. The copy may have been the first to give its path a number.
typedef struct TrHeldAsset {
    TrAsset *value;
    TrFileKind kind;
    const char *path;
    struct TrHeldAsset *next;
} TrHeldAsset;

// All of it lies in the commons.
typedef struct TrConstructed {
    const TrClass *type;
    char *bytes; // laid out as an object, of which only the values that a game may set are filled in
    // By byte, or NULL: the values that differ from one birth to the next, or that mean nothing outside the copy.
    // `bytes` has their defaults.
    bool *unsettled;
    bool *tags; // an actor's, by number; NULL if they are unsettled
    struct TrConstructed *attached;
    uint32_t attached_count;
    TrHeldAsset *assets; // of the attached ones too
} TrConstructed;

// For the copy alone. Builds objects of each model's class, as it was built. Unless both succeed, it gives nothing.
bool tr_construct_like(const TrObject *const models[TR_SIDES], TrCommons *commons,
                       const TrConstructed *results[TR_SIDES]);

// Likewise: starts the C library's random numbers afresh.
void tr_seed_libc(size_t seed);

#endif
