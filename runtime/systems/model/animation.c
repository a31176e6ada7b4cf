// Starting clips, and moving them on.
#include "systems/model/animation.h"

#include "systems/model/model.h"
#include "systems/model/pose_lag.h"
#include "world/component.h"
#include "world/fixed.h"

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
    const TrModelClip *clip = tr_model_find_clip(model, self, tr_str(self->clip));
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

// A handler may play another clip, so the event's name is the file's own, or else a copy.
static void announce_finish(TrModelComponent *self) {
    const TrModelData *model = tr_model_data(self);
    const TrModelClip *clip = tr_model_find_clip(model, self, tr_str(self->clip));
    char *copy = clip && strcmp(clip->name, tr_str(self->clip)) == 0 ? NULL : tr_duplicate_text(tr_str(self->clip));
    TR_ANNOUNCE(self->world->engine, TrClipFinishedEvent, .actor = self->actor, .component = self,
                .clip = clip && !copy ? clip->name : copy);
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

// True if it ran game code.
static bool advance_model(TrModelComponent *self, float dt) {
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
    return finishes;
}

static bool is_playing(const TrModelComponent *self) {
    return self->enabled && (tr_string_length(self->clip) || self->tr_fade_duration != 0);
}

static bool needs_settling(const TrModelComponent *self) {
    return self->finished || self->tr_riders.count;
}

// What is attached to a frozen actor may change, so that is never known to rest.
static bool is_at_rest(const TrActor *actor, bool frozen) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        if (component->tr_class->builtin_component != tr_component_index_TrModelComponent) {
            continue;
        }
        const TrModelComponent *model = (const TrModelComponent *)component;
        if (is_playing(model) || needs_settling(model) ||
            (frozen && model->tr_order > actor->tr_class->component_count)) {
            return false;
        }
    }
    return true;
}

// True if it ran game code.
static bool advance_actor(TrModelSystem *system, TrActor *actor, float dt) {
    bool announced = false;
    TR_EACH(TrModelComponent, model, tr_actor_components_of(actor, TrModelComponent)) {
        if (model->alive && dt > 0 && is_playing(model)) {
            announced |= advance_model(model, dt);
        } else if (dt > 0 && model->enabled && model->finished) {
            model->finished = false; // it has no clip
        }
        if (needs_settling(model)) {
            tr_bitset_add(&system->unsettled, actor->tr_order);
        }
    }
    return announced;
}

// Also for a model that is paused or disabled, whose fields may have been written.
static void settle_actor(TrActor *actor) {
    TR_EACH(TrModelComponent, model, tr_actor_components_of(actor, TrModelComponent)) {
        if (model->alive && needs_settling(model)) {
            model->finished = tr_model_finished_(model);
            tr_model_place_riders(model);
        }
    }
}

static void forget_changed_rows(TrModelSystem *system, const TrWorld *world) {
    TrFrozenChanges changes;
    if (tr_frozen_changes(world, system->resting_version, &changes)) {
        for (uint32_t i = 0; i < changes.count; i++) {
            tr_bitset_remove(&system->resting, changes.rows[i]);
        }
    } else {
        tr_bitset_clear(&system->resting);
    }
    system->resting_version = tr_frozen_version(world);
}

// The rows of one word that may have something to do. A handler may have thawed one that was resting.
static uint64_t awake_rows(const TrModelSystem *system, const TrWorld *world, uint32_t word) {
    return tr_bitset_word(tr_system_actors(world, &tr_model_system), word) &
           ~(tr_bitset_word(&system->resting, word) & tr_bitset_word(world->actors.frozen, word));
}

// With no time to pass, it only notes which actors need settling. True if it ran game code.
static bool advance_all(TrModelSystem *system, TrWorld *world, float dt) {
    enum { ACTORS_AHEAD = 8, BYTES_AHEAD = 512 };
    const TrActorIndex *index = &world->actors;
    const TrBitset *modelled = tr_system_actors(world, &tr_model_system);
    uint32_t end = (uint32_t)index->rows.count;
    bool announced = false;
    for (uint32_t word = 0; 64 * word < end; word++) {
        for (uint64_t bits = awake_rows(system, world, word); bits;) {
            uint32_t row = 64 * word + tr_lowest_bit(bits);
            if (row >= end) {
                break;
            }
            bits &= bits - 1;
            if (tr_bitset_has(modelled, row + ACTORS_AHEAD) && !tr_bitset_has(&system->resting, row + ACTORS_AHEAD)) {
                tr_prefetch_bytes(index->rows.items[row + ACTORS_AHEAD], BYTES_AHEAD);
            }
            system->actors_visited++;
            bool frozen = tr_bitset_has(index->frozen, row);
            if (is_at_rest(index->rows.items[row], frozen)) {
                if (frozen) {
                    tr_bitset_add(&system->resting, row);
                }
            } else if (advance_actor(system, index->rows.items[row], dt)) {
                announced = true;
                bits = awake_rows(system, world, word) & ~(2 * tr_bit(row) - 1);
            }
        }
    }
    return announced;
}

void tr_animations_advance(TrWorld *world, float dt) {
    if (!tr_system_actors(world, &tr_model_system)->count) {
        return;
    }
    TrModelSystem *system = tr_model_system_of(world->engine);
    forget_changed_rows(system, world);
    if (advance_all(system, world, dt)) {
        advance_all(system, world, 0); // a handler may have changed any model
    }
    for (uint32_t row = 0; tr_bitset_gather(&system->unsettled, row, &row, 1); row++) {
        tr_bitset_remove(&system->unsettled, row);
        settle_actor(world->actors.rows.items[row]);
    }
}
