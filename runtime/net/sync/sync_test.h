// Finds what would make peers part, with no network. The game runs as it always does. Beside it a second engine, its
// double, starts from its save as a late joiner would, and in every frame goes back several and runs them again.
#ifndef TR_NET_SYNC_SYNC_TEST_H
#define TR_NET_SYNC_SYNC_TEST_H

#include "world/engine.h"

enum { TR_SYNC_TEST_DEPTH = 8 }; // frames

typedef struct TrSyncTest TrSyncTest;

// It must be destroyed before the engine, which it never changes.
TrSyncTest *tr_sync_test_create(TrEngine *engine);
void tr_sync_test_destroy(TrSyncTest *test);

typedef struct TrSyncVerdict {
    uint64_t frame;         // as the runner counts them
    const char *difference; // or NULL. The game's value comes first, and then the double's.
    const char *local;      // the name of a local field that the difference comes of, which is then told only once
} TrSyncVerdict;

// Each side of a call that runs one frame, or none. The verdict is good until the next call.
void tr_sync_test_before(TrSyncTest *test);
TrSyncVerdict tr_sync_test_after(TrSyncTest *test);

#endif
