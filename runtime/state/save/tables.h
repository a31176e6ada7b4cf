// The walk over the kernel's tables, in the shape of a save.
// In the lists that it makes itself, the count given to `begin_items` is only an upper bound.
#ifndef TR_STATE_SAVE_TABLES_H
#define TR_STATE_SAVE_TABLES_H

#include "object/walk.h"
#include "world/engine.h"

// The members `next_level` and `subscriptions` of the top record.
void tr_walk_tables(const TrVisitor *visitor, const TrEngine *engine);

// The members of a timer's record.
void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer);

#endif
