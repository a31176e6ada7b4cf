#ifndef TR_WORLD_LEVEL_ACTORS_H
#define TR_WORLD_LEVEL_ACTORS_H

#include "object/value.h"

// Builds the actors that a level declares, announces them, and begins the play of the game state and then theirs.
// It stops at the first failure.
void tr_level_actors_play(TrWorld *world, const TrLevelInfo *level);

#endif
