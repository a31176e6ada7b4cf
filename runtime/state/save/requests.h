// The saves, loads and rewinds that game code has asked for. They are served in the order they were made, and so is
// the world's request for a level.
#ifndef TR_STATE_SAVE_REQUESTS_H
#define TR_STATE_SAVE_REQUESTS_H

#include <troupe/types.h>

// For one frame, with those that SaveFinished, LoadFailed and `restored` add.
enum { TR_MAX_FILE_REQUESTS = 64 };

// Serves those that were made before the request for a level, which then still stands.
void tr_requests_serve_before_travel(TrEngine *engine);

// None is left, so a request is never part of the state between frames. True if the game was loaded or rewound.
bool tr_requests_serve(TrEngine *engine);

void tr_requests_drop_rewind(TrEngine *engine);

// As the engine closes, while its world is still whole: writes the saves, and drops the rest. Later ones are of the
// world as it was here, and are written by tr_requests_destroy.
void tr_requests_serve_last(TrEngine *engine);
void tr_requests_destroy(TrEngine *engine);

#endif
