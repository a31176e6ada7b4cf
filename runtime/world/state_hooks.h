// The moments at which saves, history and recordings get their turn. sim declares them and state defines them, so
// that sim need know nothing of state.
#ifndef TR_WORLD_STATE_HOOKS_H
#define TR_WORLD_STATE_HOOKS_H

#include <troupe/types.h>

// The start level has opened.
void tr_state_after_start(TrEngine *engine);

// A level has been asked for, and the old one is still whole.
void tr_state_before_travel(TrEngine *engine);

// The engine is closing. The instance has had world_closing, and the world is still whole.
void tr_state_before_last_close(TrEngine *engine);

// Also after a frame that failed.
void tr_state_after_frame(TrEngine *engine);

// The last game code has run.
void tr_state_destroy(TrEngine *engine);

#endif
