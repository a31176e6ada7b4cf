// Starting clips, and moving them on.
#include "sim/animation.h"

#include "sim/engine.h"
#include "sim/model.h"

#include <string.h>

// As with timers, so that rounding never makes a clip a frame late.
#define END_TOLERANCE 1e-5

static void drop_faintest_fade(TrModelComponent *self) {
    TrClipFade *fades = self->tr_fades.items;
    size_t faintest = 0;
    for (size_t i = 1; i < self->tr_fades.count; i++) {
        faintest = fades[i].weight < fades[faintest].weight ? i : faintest;
    }
    for (size_t i = 0; i < self->tr_fades.count; i++) {
        fades[i].weight /= i == faintest ? 1 : 1 - fades[faintest].weight;
    }
    tr_list_remove(&self->tr_fades, faintest);
}

// Everything in the present pose fades out together, so a cross-fade that interrupts another makes no jump.
static void begin_fade(TrModelComponent *self, float seconds) {
    float fade_in = tr_pose_fade_in(self);
    if (seconds <= 0) {
        tr_list_clear(&self->tr_fades);
    } else {
        for (size_t i = 0; i < self->tr_fades.count; i++) {
            self->tr_fades.items[i].weight *= 1 - fade_in;
        }
        tr_list_push(&self->tr_fades, (TrClipFade){self->clip, self->clip_time, self->speed, self->looping, fade_in});
        if (self->tr_fades.count > TR_MAX_FADES) {
            drop_faintest_fade(self);
        }
    }
    self->tr_fade_time = 0;
    self->tr_fade_duration = fmaxf(seconds, 0);
}

void tr_model_play_(TrModelComponent *self, const char *clip, const TrClipOptions *options) {
    float duration;
    if (!self || !tr_model_require_clip(self, tr_str(clip), &duration)) {
        return;
    }
    if (!isfinite(options->speed) || !isfinite(options->fade)) {
        tr_fail(self, "tr_model_play needs a finite speed and fade, not %g and %g", (double)options->speed,
                (double)options->fade);
        return;
    }
    if (options->restart || strcmp(tr_str(self->clip), tr_str(clip)) != 0) {
        TrString name = {0}; // `clip` may be text that the fade frees
        tr_string_set(&name, clip);
        begin_fade(self, options->fade);
        tr_string_set(&self->clip, tr_str(name));
        tr_string_free(&name);
        self->clip_time = options->speed < 0 ? duration : 0;
        self->finished = false;
    }
    self->speed = options->speed;
    self->looping = !options->once;
}

static double travel(float speed, float dt) {
    return isfinite(speed) ? (double)speed * dt : 0;
}

static void advance_fades(TrModelComponent *self, float dt) {
    if (!self->tr_fades.count) {
        return;
    }
    self->tr_fade_time += dt;
    if (self->tr_fade_time + END_TOLERANCE >= self->tr_fade_duration) {
        begin_fade(self, 0);
    }
    for (size_t i = 0; i < self->tr_fades.count; i++) {
        self->tr_fades.items[i].time += travel(self->tr_fades.items[i].speed, dt);
    }
}

static void advance_clip(TrModelComponent *self, float dt) {
    float duration;
    if (!tr_model_require_clip(self, tr_str(self->clip), &duration)) {
        tr_string_set(&self->clip, ""); // or every later frame would fail too
    }
    if (!tr_string_length(self->clip)) {
        self->finished = false;
        return;
    }
    double time = tr_clip_time(self->clip_time + travel(self->speed, dt), duration, self->looping);
    bool backwards = self->speed < 0 || (self->speed == 0 && self->finished && time == 0);
    double end = backwards ? 0 : duration;
    bool was_finished = self->finished;
    self->finished = !self->looping && fabs(time - end) <= END_TOLERANCE;
    self->clip_time = self->finished ? end : time;
    if (self->finished && !was_finished) {
        TrString name = {0}; // a handler may play another
        tr_string_set(&name, tr_str(self->clip));
        TR_ANNOUNCE(self->world->engine, TrClipFinishedEvent, .actor = self->actor, .component = self,
                    .clip = tr_str(name));
        tr_string_free(&name);
    }
}

static void advance_model(TrModelComponent *self, float dt) {
    if (self->enabled) {
        advance_fades(self, dt);
        advance_clip(self, dt);
    }
}

static void settle_model(TrModelComponent *self, float dt) {
    (void)dt;
    tr_model_place_riders(self);
}

static void visit_models(TrWorld *world, void (*visit)(TrModelComponent *, float), float dt) {
    enum { BATCH = 256 };
    const TrActorIndex *index = &world->actors;
    uint32_t rows[BATCH], end = (uint32_t)index->rows.count;
    for (uint32_t first = 0; first < end;) {
        uint32_t count = tr_bitset_gather(index->modelled, first, rows, BATCH);
        for (uint32_t i = 0; i < count && rows[i] < end; i++) {
            TrActor *actor = index->rows.items[rows[i]];
            TR_EACH(TrModelComponent, model, tr_actor_components_of(actor, TrModelComponent)) {
                if (model->alive) {
                    visit(model, dt);
                }
            }
        }
        first = count == BATCH ? rows[BATCH - 1] + 1 : end;
    }
}

void tr_animations_advance(TrWorld *world, float dt) {
    if (dt > 0) {
        visit_models(world, advance_model, dt);
    }
    visit_models(world, settle_model, dt);
}
