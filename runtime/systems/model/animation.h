#ifndef TR_SYSTEMS_MODEL_ANIMATION_H
#define TR_SYSTEMS_MODEL_ANIMATION_H

#include <troupe/types.h>

// Moves every model's clips on, says which have finished, and puts riders on their nodes.
void tr_animations_advance(TrWorld *world, float dt);

#endif
