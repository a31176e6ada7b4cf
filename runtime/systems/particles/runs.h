// An emitter keeps no particles, only runs of them: when and where each run began and ended. The renderer works out
// the rest from a particle's number and age.
#ifndef TR_SYSTEMS_PARTICLES_RUNS_H
#define TR_SYSTEMS_PARTICLES_RUNS_H

#include <troupe/particles.h>

// Of one emitter. The oldest gives way to one more.
enum { TR_MAX_PARTICLE_RUNS = 4096 };

// Never NaN, negative or endless.
static inline double tr_emitter_life(const TrEmitterComponent *self) {
    const float longest = 1e6F;
    return self->life > 0 ? (self->life < longest ? self->life : longest) : 0;
}

// Numbers the new particles, and joins them to the last run if they continue it.
void tr_runs_add(TrEmitterComponent *self, TrParticleRun run);

// Drops those whose every particle has ended.
void tr_runs_expire(TrEmitterComponent *self, double now);

// How many of its particles, which are the first, have ended.
uint32_t tr_run_ended(const TrParticleRun *run, double now, double life);

#endif
