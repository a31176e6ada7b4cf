// All that a frame can learn from outside the state and its input, noted from one engine to be given to another.
#ifndef TR_NET_SYNC_SURROUNDINGS_H
#define TR_NET_SYNC_SURROUNDINGS_H

#include "state/replay/format.h"

#include <troupe/window.h>

typedef struct TrNotedAccess {
    TrFileAccess access;
    char *path;
    TrFileOutcome outcome;
} TrNotedAccess;

// All zeros is empty.
typedef struct TrSurroundings {
    char *settings;
    TR_ARRAY(float) volumes; // that of everything, and then each bus's
    bool muted, overlay, cursor_captured;
    TrCursorShape cursor;
    TrBytes leftovers;
    TR_ARRAY(TrNotedAccess) accesses;
    size_t answered;
} TrSurroundings;

// Before a frame: the first notes the engine's and then listens to its files, and the second gives them to another.
void tr_surroundings_note(TrSurroundings *surroundings, TrEngine *engine);
void tr_surroundings_give(TrSurroundings *surroundings, TrEngine *engine);

// Leaves the engine with no files at all.
void tr_surroundings_take_away(TrEngine *engine);

void tr_surroundings_free(TrSurroundings *surroundings);

#endif
