// The walk over a game's objects and the kernel's tables, in the shape of a save.
// In the lists that it makes itself, the count given to `begin_items` is only an upper bound.
#ifndef TR_STATE_SAVE_WALK_GAME_H
#define TR_STATE_SAVE_WALK_GAME_H

#include "object/walk.h"
#include "world/engine.h"

// A member that has a name and nothing else.
#define TR_MEMBER(key) (&(const TrField){.name.text = (key)})

// The members of the top record, from the instance to the subscriptions.
void tr_walk_game(const TrVisitor *visitor, const TrEngine *engine);

// The fields that the game gave to an object's class and that have all of `flags`, as the member `fields`.
void tr_walk_game_fields(const TrVisitor *visitor, const TrObject *object, uint32_t flags);

void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer);

#endif
