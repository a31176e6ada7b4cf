#include "systems/particles/runs.h"

#include "base/random.h"
#include "world/component.h"
#include "world/fixed.h"

// A path that keeps bending gets this many runs as it needs them, and then at most as many again in each life.
enum { RUNS_IN_LIFE = 32 };

static const double MAX_DRIFT = 0.02; // of a particle's size

// Unlike its tr_order, this is the same after a load.
static uint32_t place_in_actor(const TrEmitterComponent *self) {
    uint32_t place = 0;
    for (const TrComponent *other; (other = tr_stored_component(self->actor, place)) != NULL; place++) {
        if (other == tr_as(TrComponent, self)) {
            break;
        }
    }
    return place;
}

static uint32_t next_number(const TrEmitterComponent *self) {
    if (self->tr_runs.count) {
        const TrParticleRun *last = &self->tr_runs.items[self->tr_runs.count - 1];
        return last->number + last->count;
    }
    uint64_t seed = self->actor->id;
    seed = tr_random_next(&seed) + place_in_actor(self);
    seed = tr_random_next(&seed) + self->actor->engine->state.frame;
    return (uint32_t)tr_random_next(&seed);
}

// How far a particle is moved, at some time of its life, by being given this place in a run.
static double drift_of(const TrEmitterComponent *self, const TrParticleRun *run, uint32_t place, double birth,
                       vec3s position, versors rotation) {
    double share = (double)place / (run->count - 1), life = tr_emitter_life(self);
    double late = fabs(run->first_birth + (run->last_birth - run->first_birth) * share - birth);
    double reach = self->size + (fabsf(self->speed) + glms_vec3_norm(self->gravity) * life) * life;
    versors turned = glms_quat_nlerp(run->first_rotation, run->last_rotation, (float)share);
    versors turn = tr_quat_mul(turned, glms_quat_conjugate(rotation));
    double angle = 2 * glms_vec3_norm(tr_vec3(turn.x, turn.y, turn.z));
    return glms_vec3_distance(glms_vec3_lerp(run->first_position, run->last_position, (float)share), position) +
           (late / life + angle) * reach;
}

static bool is_burst(const TrParticleRun *run) {
    return run->count > 1 && run->first_birth == run->last_birth;
}

// No run outlasts a life, so none grows without end or loses precision.
static bool join(const TrEmitterComponent *self, TrParticleRun *run, const TrParticleRun *next) {
    double span = next->last_birth - run->first_birth, life = tr_emitter_life(self);
    if (next->first_birth < run->last_birth || !(span < life) || run->count > TR_MAX_PARTICLES - next->count) {
        return false;
    }
    TrParticleRun both = *run;
    both.count += next->count;
    both.last_birth = next->last_birth;
    both.last_position = next->last_position;
    both.last_rotation = next->last_rotation;
    double old_end = drift_of(self, &both, run->count - 1, run->last_birth, run->last_position, run->last_rotation);
    double new_start = drift_of(self, &both, run->count, next->first_birth, next->first_position, next->first_rotation);
    both.drift += (float)(old_end > new_start ? old_end : new_start);
    // Only the youngest particles of a stream are ever moved by more than the limit.
    bool crowded = self->tr_runs.count >= RUNS_IN_LIFE && span < life / RUNS_IN_LIFE && self->tr_tracking &&
                   self->rate > 0 && !is_burst(run) && !is_burst(next);
    if (!crowded && !(both.drift <= MAX_DRIFT * self->size)) {
        return false;
    }
    *run = both;
    return true;
}

void tr_runs_add(TrEmitterComponent *self, TrParticleRun run) {
    size_t count = self->tr_runs.count;
    if (!run.count || !isfinite(glms_vec3_norm2(run.first_position) + glms_vec3_norm2(run.last_position) +
                                glms_quat_dot(run.first_rotation, run.last_rotation))) {
        return;
    }
    tr_actor_thaw(self->actor);
    run.number = next_number(self);
    if (count && join(self, &self->tr_runs.items[count - 1], &run)) {
        return;
    }
    if (count >= TR_MAX_PARTICLE_RUNS) {
        tr_list_remove(&self->tr_runs, 0);
    }
    tr_list_push(&self->tr_runs, run);
}

void tr_runs_expire(TrEmitterComponent *self, double now) {
    TrParticleRun *runs = self->tr_runs.items;
    size_t kept = 0;
    for (size_t i = 0; i < self->tr_runs.count; i++) {
        if (!(now - runs[i].last_birth < tr_emitter_life(self))) {
            tr_actor_thaw(self->actor);
        } else if (kept++ < i) {
            runs[kept - 1] = runs[i];
        }
    }
    if (kept < self->tr_runs.count) {
        tr_list_resize(&self->tr_runs, kept);
    }
}

uint32_t tr_run_ended(const TrParticleRun *run, double now, double life) {
    if (!run->count || !(now - run->last_birth < life)) {
        return run->count;
    }
    double share = (now - life - run->first_birth) / (run->last_birth - run->first_birth);
    return share >= 0 && share < 1 ? (uint32_t)(share * (run->count - 1)) + 1 : 0;
}

size_t tr_emitter_count_(const TrEmitterComponent *self) {
    size_t count = 0;
    for (size_t i = 0; self && i < self->tr_runs.count; i++) {
        const TrParticleRun *run = &self->tr_runs.items[i];
        count += run->count - tr_run_ended(run, tr_world_time(self->world), tr_emitter_life(self));
    }
    return count;
}

void tr_emitter_clear_(TrEmitterComponent *self) {
    if (self && self->tr_runs.count) {
        tr_actor_thaw(self->actor);
        tr_list_clear(&self->tr_runs);
    }
}
