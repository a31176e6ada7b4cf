// Finds an engine's objects between frames, without touching the actors that cannot be of interest.
#ifndef TR_WORLD_CENSUS_H
#define TR_WORLD_CENSUS_H

#include "world/engine.h"

typedef void TrCensusVisitor(void *context, TrObject *object);

// Visits each object whose layout has one of the TR_TRAIT_ bits; a schema component counts as a part of its actor.
// The order: the instance, the mode, the state, each player state and its controller, each actor and what is attached
// to it, and last whatever has yet to join the world or has left it.
void tr_census(TrEngine *engine, uint32_t traits, TrCensusVisitor *visit, void *context);

#endif
