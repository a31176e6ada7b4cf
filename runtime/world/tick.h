// The ticks of a frame.
#ifndef TR_WORLD_TICK_H
#define TR_WORLD_TICK_H

#include "world/engine.h"

// Fixed when a frame starts, so that an actor or controller added during the frame first ticks in the next one.
typedef struct TrTickRound {
    float dt;
    bool paused;
    size_t controller_count;
    uint32_t row_count;
} TrTickRound;

void tr_tick_object(TrEngine *engine, TrObject *object, float dt);
void tr_tick_controllers(TrWorld *world, TrTickRound round);
void tr_tick_actors(TrWorld *world, TrTickRound round);

// Of the controllers, the actors and the mode. Gives whether any ran.
bool tr_tick_late(TrWorld *world, TrTickRound round);

#endif
