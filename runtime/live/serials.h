// Which object is which. One keeps its serial number from engine to engine.
#ifndef TR_LIVE_SERIALS_H
#define TR_LIVE_SERIALS_H

#include <troupe/object.h>

// 0 for NULL.
uint64_t tr_serial_of(const TrObject *object);

// The object if it is an actor, its actor if it is a component, and otherwise NULL.
TrActor *tr_actor_behind(const TrObject *object);

// The engine's object in place of the one that starts at this address in an earlier engine, or NULL.
TrObject *tr_find_counterpart(TrEngine *engine, TrEngine *earlier, const void *address);

// The living object with that serial number, or NULL. It looks at them all.
TrObject *tr_find_by_serial(TrEngine *engine, uint64_t serial);

#endif
