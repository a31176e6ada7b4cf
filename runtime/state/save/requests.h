// The saves, loads and rewinds that game code has asked for. They are served in the order they were made, and so is
// the world's request for a level.
#ifndef TR_STATE_SAVE_REQUESTS_H
#define TR_STATE_SAVE_REQUESTS_H

#include "systems/storage/storage.h"

// For one frame, with those that SaveFinished, LoadFailed and `restored` add.
enum { TR_MAX_FILE_REQUESTS = 64 };

extern const TrSystem tr_requests_system;

// For a host that starts a run from the present state, which no earlier request may undo.
void tr_requests_drop_rewind(TrEngine *engine);

// Whether a save or a load has been asked for and not yet served.
bool tr_requests_are_waiting(const TrEngine *engine);

// The path of the n-th of those, or NULL.
const char *tr_requests_waiting(const TrEngine *engine, size_t n, TrFileAccess *access);

void tr_requests_drop_all(TrEngine *engine);

#endif
