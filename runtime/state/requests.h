// The saves and loads that game code has asked for.
#ifndef TR_STATE_REQUESTS_H
#define TR_STATE_REQUESTS_H

#include <troupe/types.h>

// For one frame, with those that SaveFinished, LoadFailed and `restored` add.
enum { TR_MAX_FILE_REQUESTS = 64 };

// In the order they were made. None is left, so a request is never part of the state between frames.
void tr_requests_serve(TrEngine *engine);

void tr_requests_destroy(TrEngine *engine);

#endif
