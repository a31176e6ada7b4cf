#include "audio/planner.h"

#include "audio/audio.h"
#include "audio/panning.h"
#include "audio/synth.h"
#include "state/names.h"
#include "systems/assets/assets.h"

#include <math.h>

// A voice first seen this many seconds late still plays from its start, and one that rollback moves by less stays put.
static const double SLACK = 0.25;

// A sound that a rollback takes away plays on until it is this old, in case it was only a few frames early.
static const double GRACE = 0.06;

// One that only a rollback's frames start is heard whole if it is no later than the deepest of those.
static const double ROLLBACK_SLACK = 0.6;

enum { MOST_FRAMES_MOVED = 3 };

// What has become of the engine since the last update.
typedef struct Course {
    bool jumped;    // to another time
    bool reran;     // it went back, but has caught up
    bool corrected; // and that was a networked game's rollback
    double slack;
    double passed; // seconds
} Course;

static Course course_since(const TrPlanner *planner, const TrEngine *engine) {
    TrElapsed elapsed = tr_runner_of(engine)->elapsed;
    uint64_t run = elapsed.frames - planner->elapsed.frames;
    uint64_t gained = engine->state.frame - planner->frame; // huge if it went back
    Course course = {.jumped = gained > run || (gained == 0 && run > 0), .slack = SLACK};
    course.corrected = !course.jumped && tr_runner_of(engine)->rollbacks != planner->rollbacks;
    course.reran = course.corrected || (!course.jumped && gained < run);
    course.passed = fmax(0, elapsed.seconds - planner->elapsed.seconds);
    if (run == 1) {
        course.slack = fmax(SLACK, 1.001 * (elapsed.seconds - planner->elapsed.seconds));
    }
    return course;
}

static void make_room_for_cues(TrPlanner *planner, const TrEngine *engine) {
    planner->cue_count = engine->game->cue_count;
    planner->synthesised = tr_alloc_zeroed(planner->cue_count + 1, sizeof *planner->synthesised);
}

// Making them all at once spares the frame in which one is first played.
static void synthesise_cues(TrPlanner *planner, const TrEngine *engine) {
    for (TrCue cue = 1; (uint32_t)cue <= planner->cue_count; cue++) {
        if (!tr_cue_info(engine, cue)->file && !planner->synthesised[cue].samples) {
            planner->synthesised[cue] =
                tr_synthesise(tr_cue_info(engine, cue), tr_cue_length(engine, cue), TR_AUDIO_RATE);
        }
    }
}

static bool sound_alike(const TrCueInfo *a, const TrCueInfo *b) {
    return !a->file && !b->file && a->wave == b->wave && a->frequency == b->frequency && a->sweep == b->sweep &&
           a->duration == b->duration;
}

void tr_planner_change_game(TrPlanner *planner, TrMixer *mixer, const TrGame *earlier, const TrEngine *engine) {
    TrSoundData *sounds = planner->synthesised;
    if (!sounds) {
        return;
    }
    make_room_for_cues(planner, engine);
    for (TrCue was = 1; (uint32_t)was <= earlier->cue_count; was++) {
        TrCue cue = tr_name_find(engine->game, &tr_type_TrCue, earlier->cues[was - 1].name.text);
        bool stays = cue > 0 && !planner->synthesised[cue].samples &&
                     sound_alike(&earlier->cues[was - 1], tr_cue_info(engine, cue));
        if (stays) {
            planner->synthesised[cue] = sounds[was];
        }
        tr_mixer_replace_sound(mixer, &sounds[was], stays ? &planner->synthesised[cue] : NULL);
        free(stays ? NULL : sounds[was].samples);
    }
    free(sounds);
    synthesise_cues(planner, engine);
    for (TrVoiceSlot *voice = planner->voices; voice < planner->voices + TR_MAX_VOICES; voice++) {
        voice->cue = tr_name_find(engine->game, &tr_type_TrCue, tr_name_of(earlier, &tr_type_TrCue, voice->cue));
    }
}

// Which part plays each slot's voice, and the other way round.
typedef struct Casting {
    bool slot_done[TR_MAX_VOICES];
    const TrVoiceSlot *voices[TR_MAX_VOICES]; // by part
} Casting;

static bool is_alike(const TrVoiceSlot *a, const TrVoiceSlot *b) {
    return a->id && b->id && a->cue == b->cue && a->looping == b->looping;
}

// Ids come round again when an earlier table is put back, so the frame in which it began is compared too.
static void cast_unchanged(Casting *casting, const TrPlanner *planner, const TrVoiceSlot *slots) {
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        for (size_t i = 0; slots[slot].id && !casting->slot_done[slot] && i < TR_MAX_VOICES; i++) {
            size_t part = (slot + i) % TR_MAX_VOICES;
            const TrVoiceSlot *seen = &planner->voices[part];
            if (seen->id == slots[slot].id && seen->frame == slots[slot].frame && is_alike(seen, &slots[slot])) {
                casting->voices[part] = &slots[slot];
                casting->slot_done[slot] = true;
            }
        }
    }
}

// Frames that run again may give the same sound another id, or start it a little sooner or later.
static void cast_nearest(Casting *casting, const TrPlanner *planner, const TrVoiceSlot *slots, Course course) {
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        size_t nearest = TR_MAX_VOICES;
        double least = course.slack * slots[slot].pitch;
        for (size_t part = 0; slots[slot].id && !casting->slot_done[slot] && part < TR_MAX_VOICES; part++) {
            double apart = fabs(slots[slot].played - planner->voices[part].played);
            if (!casting->voices[part] && (course.reran || planner->orphans[part]) &&
                is_alike(&planner->voices[part], &slots[slot]) && apart < least) {
                nearest = part;
                least = apart;
            }
        }
        if (nearest < TR_MAX_VOICES) {
            casting->voices[nearest] = &slots[slot];
            casting->slot_done[slot] = true;
        }
    }
}

static bool was_heard(const TrPlanner *planner, const TrVoiceSlot *voice) {
    for (size_t i = 0; i < TR_GONE_VOICES; i++) {
        TrGoneVoice gone = planner->gone[i];
        if (gone.cue == voice->cue &&
            gone.frame + MOST_FRAMES_MOVED - voice->frame <= 2 * (uint64_t)MOST_FRAMES_MOVED) {
            return true;
        }
    }
    return false;
}

static bool is_fresh(const TrPlanner *planner, const TrVoiceSlot *voice, Course course) {
    double age = (voice->played - voice->skipped) / voice->pitch;
    if (course.corrected && voice->frame <= planner->frame) {
        return age <= ROLLBACK_SLACK && !was_heard(planner, voice);
    }
    return !course.jumped && age <= course.slack;
}

// Of the parts that have lost their voices, those that are to play on keep the ones that they had.
static void cast_orphans(Casting *casting, TrPlanner *planner, Course course) {
    for (size_t part = 0; part < TR_MAX_VOICES; part++) {
        TrVoiceSlot *seen = &planner->voices[part];
        bool lost = seen->id && !casting->voices[part];
        seen->played += lost ? course.passed * seen->pitch : 0;
        planner->orphans[part] = lost && !course.jumped && (course.corrected || planner->orphans[part]) &&
                                 seen->played - seen->skipped < GRACE * seen->pitch;
        if (planner->orphans[part]) {
            casting->voices[part] = seen;
        } else if (lost) {
            planner->gone[planner->gone_count++ % TR_GONE_VOICES] = (TrGoneVoice){seen->frame, seen->cue};
        }
    }
}

// A part that is free, or else an orphan's: there is one for each slot.
static size_t part_for(const Casting *casting, const TrPlanner *planner, size_t slot) {
    for (size_t i = 0;; i++) {
        size_t part = (slot + i) % TR_MAX_VOICES;
        if (!casting->voices[part] || (i >= TR_MAX_VOICES && planner->orphans[part])) {
            return part;
        }
    }
}

static void cast_new(Casting *casting, TrPlanner *planner, const TrVoiceSlot *slots, Course course) {
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        const TrVoiceSlot *voice = &slots[slot];
        if (!voice->id || casting->slot_done[slot]) {
            continue;
        }
        size_t part = part_for(casting, planner, slot);
        planner->orphans[part] = false;
        casting->voices[part] = voice;
        planner->plan.parts[part] = (TrPart){.take = ++planner->last_take,
                                             .start = is_fresh(planner, voice, course) ? voice->skipped : voice->played,
                                             .looping = voice->looping};
    }
}

static void describe(TrPart *part, const TrPlanner *planner, const TrEngine *engine, const TrVoiceSlot *voice,
                     TrEars listener) {
    const TrSounds *sounds = tr_sounds_of(engine);
    const TrCueInfo *cue = tr_cue_info(engine, voice->cue);
    float volume = sounds->settings.muted ? 0 : sounds->settings.volume * sounds->settings.bus_volumes[cue->bus];
    part->sound = cue->file ? tr_assets_sound(engine, voice->cue) : &planner->synthesised[voice->cue];
    part->pitch = voice->pitch;
    part->gains = tr_pan(voice, part->sound && part->sound->channels == 2, listener,
                         volume * tr_voice_loudness(engine, voice, listener.position));
}

void tr_planner_update(TrPlanner *planner, const TrEngine *engine, bool afresh) {
    if (!planner->synthesised) {
        make_room_for_cues(planner, engine);
        synthesise_cues(planner, engine);
    }
    const TrVoiceSlot *slots = tr_sounds_of(engine)->state.voices;
    Course course = course_since(planner, engine);
    course.jumped = course.jumped || afresh;
    course.corrected = course.corrected && !afresh;
    Casting casting = {0};
    if (!course.jumped) {
        cast_unchanged(&casting, planner, slots);
        cast_nearest(&casting, planner, slots, course);
    }
    cast_orphans(&casting, planner, course);
    cast_new(&casting, planner, slots, course);

    TrEars listener = tr_ears_of(engine);
    for (size_t part = 0; part < TR_MAX_VOICES; part++) {
        const TrVoiceSlot *voice = casting.voices[part];
        planner->voices[part] = voice ? *voice : (TrVoiceSlot){0};
        if (voice) {
            describe(&planner->plan.parts[part], planner, engine, voice, listener);
        } else {
            planner->plan.parts[part] = (TrPart){0};
        }
    }
    planner->frame = engine->state.frame;
    planner->elapsed = tr_runner_of(engine)->elapsed;
    planner->rollbacks = tr_runner_of(engine)->rollbacks;
}

void tr_planner_free(TrPlanner *planner) {
    for (uint32_t cue = 1; cue <= planner->cue_count; cue++) {
        free(planner->synthesised[cue].samples);
    }
    free(planner->synthesised);
}
