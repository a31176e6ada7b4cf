// Bursts of particles on demand. All else about an EmitterComponent is in its fields.
#ifndef TR_PARTICLES_H
#define TR_PARTICLES_H

#include <troupe/actor.h>

/// The most particles in one burst, and in one life of an emitter's rate. More is an error.
#define TR_MAX_PARTICLES 1000000

/// `tr_emitter_burst(emitter, count)`: throws out that many at once from where it is, whether or not it is `emitting`.
#define tr_emitter_burst(emitter, count) tr_emitter_burst_(TR_UP_(TrEmitterComponent, emitter), count, NULL)

/// `tr_emitter_burst_at(emitter, count, position)`: the same from any point of the world, so that one emitter can
/// serve a whole level.
#define tr_emitter_burst_at(emitter, count, ...) \
    tr_emitter_burst_(TR_UP_(TrEmitterComponent, emitter), count, (const vec3s[]){__VA_ARGS__})

/// `size_t tr_emitter_count(emitter)`: how many are in flight, counting those that `life_variation` has ended early.
#define tr_emitter_count(emitter) tr_emitter_count_(TR_UP_CONST_(TrEmitterComponent, emitter))

/// `tr_emitter_clear(emitter)`: removes every particle in flight.
#define tr_emitter_clear(emitter) tr_emitter_clear_(TR_UP_(TrEmitterComponent, emitter))

/// `tr_emitter_break_trail(emitter)`: none are strewn along this frame's move, as after tr_actor_teleport.
#define tr_emitter_break_trail(emitter) tr_emitter_break_trail_(TR_UP_(TrEmitterComponent, emitter))

void tr_emitter_burst_(TrEmitterComponent *self, int64_t count, const vec3s *position);
size_t tr_emitter_count_(const TrEmitterComponent *self);
void tr_emitter_clear_(TrEmitterComponent *self);
void tr_emitter_break_trail_(TrEmitterComponent *self);

#endif
