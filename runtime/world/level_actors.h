#ifndef TR_WORLD_LEVEL_ACTORS_H
#define TR_WORLD_LEVEL_ACTORS_H

#include "object/value.h"

#include <troupe/actor.h>

// Writes some of a level's values into an object or a struct. With no `actors`, it leaves out those that hold
// references.
void tr_level_write_values(TrEngine *engine, const TrLevelInfo *level, TrLevelSpan span, void *owner,
                           TrActor *const *actors);

// Builds the actors that a level declares, announces them, and begins the play of the game state and then theirs.
// It stops at the first failure.
void tr_level_actors_play(TrWorld *world, const TrLevelInfo *level);

#endif
