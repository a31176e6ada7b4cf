// The walk over a whole game, in the shape of a save. The hash takes the same walk, so the two cannot drift apart.
// In the lists that it makes itself, the count given to `begin_items` is only an upper bound.
#ifndef TR_STATE_WALK_GAME_H
#define TR_STATE_WALK_GAME_H

#include "object/walk.h"
#include "state/save/records.h"
#include "world/engine.h"

// A member that has a name and nothing else.
#define TR_MEMBER(key) (&(const TrField){.name.text = (key)})

TrEngineRecord tr_engine_record_of(const TrEngine *engine);
TrWorldRecord tr_world_record_of(const TrWorld *world);

// The members of the top record, from the instance to the voices. An engine with no world has only the first two.
void tr_walk_game(const TrVisitor *visitor, const TrEngine *engine);

// The fields that the game gave to an object's class and that have all of `flags`, as the member `fields`.
void tr_walk_game_fields(const TrVisitor *visitor, const TrObject *object, uint32_t flags);

// Timers lie in no order, and each visitor has its own way with that. This gives whether one is part of the state.
bool tr_timer_is_saved(const TrWorld *world, const TrTimerEntry *timer);
void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer);

#endif
