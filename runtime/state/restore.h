// What every restore does before and after the objects change. A load goes:
//     tr_restore_begin, tr_restore_clear, (build the objects and tables), tr_restore_rebuild, tr_restore_end.
// Snapshots hold addresses in the engine's pool, so a load takes its objects from that pool and never replaces it.
#ifndef TR_STATE_RESTORE_H
#define TR_STATE_RESTORE_H

#include "world/engine.h"

// Calls release_transients on the outgoing objects.
void tr_restore_begin(TrEngine *engine);

// Frees every object but the instance, the timers, the level request and the objects' subscriptions, and
// runs no game code. The instance, if there is one, keeps its slot and its fields, the transient ones aside, which
// return to their defaults. The world is left absent, and its `level` as it was.
void tr_restore_clear(TrEngine *engine);

// Once the objects, the actor index, `controllers` and every state are in place: makes all that follows from them.
void tr_restore_rebuild(TrEngine *engine, TrLoaded loaded);

// Calls restored on the incoming objects.
void tr_restore_end(TrEngine *engine);

#endif
