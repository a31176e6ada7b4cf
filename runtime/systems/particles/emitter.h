// Emitters: when their particles are born, and what becomes of their actors.
#ifndef TR_SYSTEMS_PARTICLES_EMITTER_H
#define TR_SYSTEMS_PARTICLES_EMITTER_H

#include "world/engine.h"

extern const TrSystem tr_particles_system;

// Emits up to the world's time. `dt` is the length of the frame, from whose start a new emitter counts.
void tr_emitter_step(TrEmitterComponent *self, float dt);

// Whether it has no particles in flight, and none to come.
bool tr_emitter_is_done(const TrEmitterComponent *self);

// Steps every emitter, once everything is where the frame leaves it.
void tr_emitters_advance(TrWorld *world, float dt);

#endif
