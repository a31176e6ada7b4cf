// The engine, and not play, fits a collider to its mesh and fixes those of a fixed class. So an edit can undo both.
#ifndef TR_LIVE_MERGE_COLLIDERS_H
#define TR_LIVE_MERGE_COLLIDERS_H

#include <troupe/object.h>

// For any object whose values have just been merged. True if it needs a refresh.
bool tr_merge_collider(const TrObject *old, TrObject *object, const void *baseline);

#endif
