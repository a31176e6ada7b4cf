// Starting clips, and moving them on.
#include "systems/model/animation.h"

#include "systems/model/model.h"
#include "systems/model/pose_lag.h"
#include "world/engine.h"

#include <string.h>

// A clip this many seconds from its end has finished, so that rounding never makes it a frame late.
#define END_TOLERANCE 1e-5

// Where the component's clip goes, to fade out from `weight`: last, since the fades are blended oldest first.
// A spent fade, of weight 0, stays in the list so that its memory can serve here. NULL if the clip is to be dropped.
static TrClipFade *claim_fade(TrModelComponent *self, float weight) {
    TrClipFade *fades = self->tr_fades.items;
    size_t count = self->tr_fades.count;
    size_t faintest = 0;
    for (size_t i = 1; i < count; i++) {
        faintest = fades[i].weight < fades[faintest].weight ? i : faintest;
    }
    if (count == 0 || (count < TR_MAX_FADES && fades[faintest].weight > 0)) {
        tr_list_push(&self->tr_fades, (TrClipFade){.weight = weight});
        return &self->tr_fades.items[count];
    }
    TrClipFade dropped = fades[faintest];
    bool replaces = dropped.weight <= weight;
    float rest = 1 - (replaces ? dropped.weight : weight);
    if (replaces) {
        memmove(fades + faintest, fades + faintest + 1, (count - 1 - faintest) * sizeof *fades);
        fades[count - 1] = (TrClipFade){.clip = dropped.clip, .weight = weight};
    }
    for (size_t i = 0; i < count; i++) {
        fades[i].weight /= rest;
    }
    return replaces ? &fades[count - 1] : NULL;
}

static void end_fades(TrModelComponent *self) {
    for (size_t i = 0; i < self->tr_fades.count; i++) {
        tr_string_set(&self->tr_fades.items[i].clip, "");
        self->tr_fades.items[i] = (TrClipFade){.clip = self->tr_fades.items[i].clip};
    }
    tr_list_clear(&self->tr_lags);
    self->tr_fade_time = self->tr_fade_duration = 0;
}

// Everything in the present pose fades out together, so a cross-fade that interrupts another makes no jump.
static void begin_fade(TrModelComponent *self, float seconds) {
    TrPoseMix before = tr_pose_mix(tr_model_data(self), self);
    float fade_in = tr_pose_fade_in(self);
    for (size_t i = 0; i < self->tr_fades.count; i++) {
        self->tr_fades.items[i].weight *= 1 - fade_in;
    }
    TrClipFade *fade = claim_fade(self, fade_in);
    if (fade) {
        tr_string_set(&fade->clip, tr_str(self->clip));
        *fade = (TrClipFade){fade->clip, self->clip_time, self->speed, self->looping, fade->weight};
    }
    self->tr_fade_time = 0;
    self->tr_fade_duration = seconds;
    if (before.model && before.count > TR_MAX_FADES) {
        tr_lag_hold_pose(self, &before); // a clip has been dropped
    }
}

// Where a clip that plays once comes to rest. One that is held stays finished at either end.
static double end_of_clip(const TrModelComponent *self, float duration) {
    return self->speed < 0 || (self->speed == 0 && self->finished && self->clip_time <= 0) ? 0 : duration;
}

static bool is_at_end(const TrModelComponent *self, float duration) {
    return !self->looping &&
           fabs(tr_clip_time(self->clip_time, duration, false) - end_of_clip(self, duration)) <= END_TOLERANCE;
}

bool tr_model_finished_(const TrModelComponent *self) {
    if (!self || !self->finished || !tr_string_length(self->clip)) {
        return false;
    }
    const TrModelData *model = tr_model_data(self);
    const TrModelClip *clip = model ? tr_model_find_clip(model, tr_str(self->clip)) : NULL;
    return is_at_end(self, clip ? clip->duration : 0);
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
        if (options->fade > 0) {
            begin_fade(self, options->fade);
        } else {
            end_fades(self);
        }
        tr_string_set(&self->clip, clip);
        self->clip_time = options->speed < 0 ? duration : 0;
        self->finished = false;
    }
    self->speed = options->speed;
    self->looping = !options->once;
    self->finished = tr_model_finished_(self);
}

static double travel(float speed, float dt) {
    return isfinite(speed) ? (double)speed * dt : 0;
}

static void advance_fades(TrModelComponent *self, float dt) {
    if (self->tr_fade_duration == 0) {
        return;
    }
    float left = self->tr_fade_duration - self->tr_fade_time;
    tr_lag_shrink(self, left > dt ? 1 - dt / left : 0);
    self->tr_fade_time += dt;
    if (self->tr_fade_time + END_TOLERANCE >= self->tr_fade_duration) {
        end_fades(self);
    }
    for (size_t i = 0; i < self->tr_fades.count; i++) {
        self->tr_fades.items[i].time += travel(self->tr_fades.items[i].speed, dt);
    }
}

// A handler may play another clip, so the event's name is the model's own, or else a copy.
static void announce_finish(TrModelComponent *self) {
    const TrModelData *model = tr_model_data(self);
    const TrModelClip *clip = model ? tr_model_find_clip(model, tr_str(self->clip)) : NULL;
    char *copy = clip ? NULL : tr_duplicate_text(tr_str(self->clip));
    TR_ANNOUNCE(self->world->engine, TrClipFinishedEvent, .actor = self->actor, .component = self,
                .clip = clip ? clip->name : copy);
    free(copy);
}

// True if it has just finished.
static bool advance_clip(TrModelComponent *self, float dt) {
    float duration;
    if (!tr_model_require_clip(self, tr_str(self->clip), &duration)) {
        tr_string_set(&self->clip, ""); // or every later frame would fail too
    }
    if (!tr_string_length(self->clip)) {
        self->finished = false;
        return false;
    }
    bool was_finished = self->finished = self->finished && is_at_end(self, duration);
    self->clip_time = tr_clip_time(self->clip_time + travel(self->speed, dt), duration, self->looping);
    self->finished = is_at_end(self, duration);
    if (self->finished) {
        self->clip_time = end_of_clip(self, duration);
    }
    return self->finished && !was_finished;
}

static void advance_model(TrModelComponent *self, float dt) {
    if (!self->enabled) {
        return;
    }
    const TrModelData *fading = self->tr_fade_duration > 0 ? tr_model_data(self) : NULL;
    TrPoseMix before;
    if (fading) {
        before = tr_pose_mix(fading, self);
    }
    advance_fades(self, dt);
    bool finishes = advance_clip(self, dt);
    if (fading) {
        tr_lag_follow_turns(self, &before);
    }
    if (finishes) {
        announce_finish(self);
    }
}

// Also for a model that is paused or disabled, whose fields may have been written.
static void settle_model(TrModelComponent *self, float dt) {
    (void)dt;
    self->finished = tr_model_finished_(self);
    tr_model_place_riders(self);
}

static void visit_models(TrWorld *world, void (*visit)(TrModelComponent *, float), float dt) {
    enum { BATCH = 256 };
    const TrActorIndex *index = &world->actors;
    uint32_t rows[BATCH], end = (uint32_t)index->rows.count;
    for (uint32_t first = 0; first < end;) {
        uint32_t count = tr_bitset_gather(tr_system_actors(world, &tr_model_system), first, rows, BATCH);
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
