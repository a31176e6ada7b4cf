#include "systems/particles/emitter.h"

#include "systems/particles/runs.h"
#include "world/fixed.h"

#include <inttypes.h>

// Where an emitter is at one time, in the space that its particles are kept in.
typedef struct Moment {
    double time;
    vec3s position;
    versors rotation;
} Moment;

static Moment present(const TrEmitterComponent *self) {
    TrTransform pose = self->carries ? TR_TRANSFORM_IDENTITY : tr_component_world_transform(self);
    return (Moment){tr_world_time(self->world), pose.position, pose.rotation};
}

static Moment moment_at(const Moment *from, const Moment *to, double time) {
    float share = to->time > from->time ? (float)((time - from->time) / (to->time - from->time)) : 1;
    share = glm_clamp_zo(share);
    return (Moment){time, glms_vec3_lerp(from->position, to->position, share),
                    glms_quat_nlerp(from->rotation, to->rotation, share)};
}

static void emit(TrEmitterComponent *self, uint32_t count, Moment first, Moment last) {
    tr_runs_add(self, (TrParticleRun){.count = count,
                                      .first_birth = first.time,
                                      .last_birth = last.time,
                                      .first_position = first.position,
                                      .last_position = last.position,
                                      .first_rotation = first.rotation,
                                      .last_rotation = last.rotation});
}

// Each is born at the very time that the rate earns it, so a stream is the same at any frame rate.
static void emit_stream(TrEmitterComponent *self, const Moment *from, const Moment *to, double end) {
    double start = fmax(from->time, to->time - tr_emitter_life(self));
    if (!(self->rate > 0 && end > start)) {
        return;
    }
    double owed = self->tr_owed >= 0 && self->tr_owed <= 1 ? self->tr_owed : 0;
    double earned = owed + self->rate * (end - start), count = floor(earned);
    self->tr_owed = earned - count;
    if (count >= 1) {
        emit(self, (uint32_t)fmin(count, TR_MAX_PARTICLES), moment_at(from, to, start + (1 - owed) / self->rate),
             moment_at(from, to, start + (count - owed) / self->rate));
    }
}

static bool repeats_burst(const TrEmitterComponent *self) {
    return self->burst && self->burst_interval > 0;
}

static void repeat_bursts(TrEmitterComponent *self, const Moment *from, const Moment *to, double end) {
    double start = fmax(fmax(from->time, to->time - tr_emitter_life(self)), self->tr_started_at);
    double past = floor((start - self->tr_started_at) / self->burst_interval);
    double due = floor((end - self->tr_started_at) / self->burst_interval) - past;
    for (int i = 1; i <= due && i <= TR_MAX_PARTICLE_RUNS; i++) {
        Moment moment = moment_at(from, to, self->tr_started_at + (past + i) * self->burst_interval);
        emit(self, self->burst, moment, moment);
    }
}

static bool has_more(const TrEmitterComponent *self) {
    return self->rate > 0 || repeats_burst(self);
}

static bool keeps_to_limits(TrEmitterComponent *self) {
    if (self->burst > TR_MAX_PARTICLES) {
        tr_fail(self, "an emitter's burst is at most %d particles, not %" PRIu32, TR_MAX_PARTICLES, self->burst);
    } else if (self->rate * tr_emitter_life(self) > TR_MAX_PARTICLES) {
        tr_fail(self, "an emitter's rate times its life is at most %d particles, not %g times %g", TR_MAX_PARTICLES,
                (double)self->rate, (double)self->life);
    } else {
        return true;
    }
    return false;
}

static void stop(TrEmitterComponent *self) {
    tr_actor_thaw(self->actor);
    self->emitting = self->tr_running = self->tr_tracking = false;
}

static void start(TrEmitterComponent *self, Moment moment) {
    self->tr_running = true;
    self->tr_started_at = moment.time;
    self->tr_owed = 1; // the first comes at once, however low the rate
    if (self->prewarm) {
        Moment earlier = moment;
        earlier.time -= tr_emitter_life(self);
        emit_stream(self, &earlier, &moment, moment.time);
    }
    emit(self, self->burst, moment, moment);
}

static void run(TrEmitterComponent *self, float dt) {
    tr_actor_thaw(self->actor);
    Moment to = present(self), from = {to.time - dt, to.position, to.rotation};
    if (self->tr_tracking) {
        from = (Moment){self->tr_stepped_at, self->tr_last_position, self->tr_last_rotation};
    }
    if (!self->tr_running) {
        start(self, from);
    }
    double ends = self->duration > 0 ? self->tr_started_at + self->duration : INFINITY;
    emit_stream(self, &from, &to, fmin(to.time, ends));
    if (repeats_burst(self)) {
        // One that falls on the very end would be the first of another round.
        repeat_bursts(self, &from, &to, fmin(to.time, ends - self->burst_interval / 1000.0));
    }
    self->tr_tracking = has_more(self);
    self->tr_stepped_at = to.time;
    self->tr_last_position = to.position;
    self->tr_last_rotation = to.rotation;
    if (to.time >= ends) {
        stop(self);
    }
}

// An idle emitter is not written to, so it costs snapshots nothing and its actor stays frozen.
void tr_emitter_step(TrEmitterComponent *self, float dt) {
    tr_runs_expire(self, tr_world_time(self->world));
    if (!self->emitting) {
        if (self->tr_running) {
            stop(self);
        }
    } else if (!self->enabled) {
        tr_emitter_break_trail(self);
    } else if (!keeps_to_limits(self)) {
        stop(self); // or every later frame would fail too
    } else if (!self->tr_running || self->tr_tracking || has_more(self) || self->duration > 0) {
        run(self, dt);
    }
}

bool tr_emitter_is_done(const TrEmitterComponent *self) {
    return !self->tr_runs.count && !(self->emitting && (!self->tr_running || has_more(self)));
}

void tr_emitter_break_trail_(TrEmitterComponent *self) {
    if (self && self->tr_tracking) {
        tr_actor_thaw(self->actor);
        self->tr_tracking = false;
    }
}

void tr_emitter_burst_(TrEmitterComponent *self, int64_t count, const vec3s *position) {
    if (!self || !self->actor || !self->world) {
        return;
    }
    if (count < 0 || count > TR_MAX_PARTICLES) {
        tr_fail(self, "a burst is from 0 to %d particles, not %" PRId64, TR_MAX_PARTICLES, count);
        return;
    }
    Moment moment = present(self);
    if (position && self->carries) {
        TrTransform pose = tr_component_world_transform(self);
        moment.position = tr_quat_rotate(glms_quat_conjugate(pose.rotation), glms_vec3_sub(*position, pose.position));
    } else if (position) {
        moment.position = *position;
    }
    emit(self, (uint32_t)count, moment, moment);
}
