#include "systems/sound/sound.h"

#include "systems/assets/assets.h"

#include <troupe/input.h>

#include <math.h>

const TrCueInfo *tr_cue_info(const TrEngine *engine, TrCue cue) {
    return &engine->game->cues[cue - 1];
}

double tr_cue_length(const TrEngine *engine, TrCue cue) {
    const TrCueInfo *info = tr_cue_info(engine, cue);
    if (!info->file) {
        return fminf(info->duration, TR_MAX_SYNTHESIS);
    }
    const TrSoundData *data = tr_assets_sound(engine, cue);
    return data ? (double)data->frames / data->rate : 0;
}

static bool is_playing(const TrEngine *engine, const TrVoiceSlot *slot) {
    return slot->id && (slot->looping || slot->played < tr_cue_length(engine, slot->cue));
}

static TrVoiceSlot *find_playing(const TrEngine *engine, TrVoice voice) {
    for (size_t i = 0; engine && i < TR_MAX_VOICES; i++) {
        TrVoiceSlot *slot = &tr_sounds_of(engine)->state.voices[i];
        if (slot->id == voice.tr_id) {
            return is_playing(engine, slot) ? slot : NULL;
        }
    }
    return NULL;
}

static bool set_gain(TrEngine *engine, TrVoiceSlot *slot, float gain) {
    if (!isfinite(gain)) {
        tr_fail(engine, "the cue %s cannot have a gain of %g", tr_cue_info(engine, slot->cue)->name.text, gain);
        return false;
    }
    slot->gain = fmaxf(gain, 0);
    slot->fade_to = slot->fade_left = 0;
    return true;
}

static bool set_pitch(TrEngine *engine, TrVoiceSlot *slot, float pitch) {
    if (!isfinite(pitch)) {
        tr_fail(engine, "the cue %s cannot have a pitch of %g", tr_cue_info(engine, slot->cue)->name.text, pitch);
        return false;
    }
    slot->pitch = glm_clamp(pitch, 1 / TR_MAX_PITCH, TR_MAX_PITCH);
    return true;
}

static bool is_finite(vec3s point) {
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

static void stop_following(TrVoiceSlot *slot) {
    slot->following = false;
    slot->followed = (TrActorRef){0};
}

static bool set_position(TrEngine *engine, TrVoiceSlot *slot, vec3s position) {
    if (!is_finite(position)) {
        tr_fail(engine, "the cue %s cannot be at (%g, %g, %g)", tr_cue_info(engine, slot->cue)->name.text, position.x,
                position.y, position.z);
        return false;
    }
    slot->position = position;
    slot->placed = true;
    stop_following(slot);
    return true;
}

static bool follow(TrEngine *engine, TrVoiceSlot *slot, const TrActor *actor) {
    if (!set_position(engine, slot, actor->transform.position)) {
        return false;
    }
    slot->following = true;
    slot->followed = tr_ref(TrActor, actor);
    return true;
}

static bool check_seconds(TrEngine *engine, const TrVoiceSlot *slot, const char *what, float seconds) {
    if (!isfinite(seconds)) {
        tr_fail(engine, "the cue %s cannot %s %g seconds", tr_cue_info(engine, slot->cue)->name.text, what, seconds);
    }
    return isfinite(seconds);
}

static bool fade(TrEngine *engine, TrVoiceSlot *slot, float from, float to, float seconds) {
    if (!check_seconds(engine, slot, "fade for", seconds) || !set_gain(engine, slot, to)) {
        return false;
    }
    slot->faded_out = slot->fade_out_left = 0;
    if (seconds > 0) {
        slot->fade_to = slot->gain;
        slot->fade_left = seconds;
        slot->gain = from;
    }
    return true;
}

static bool take_options(TrEngine *engine, TrVoiceSlot *slot, const TrCueOptions *options) {
    vec3s position = options->position;
    // The default is TR_UNPLACED_ in x alone, so setting only y or z must also count as giving a position.
    bool placed = position.x != TR_UNPLACED_ || position.y != 0 || position.z != 0;
    position.x = position.x == TR_UNPLACED_ ? 0 : position.x;
    slot->heard_by = options->seat < 0 ? 0 : 1 + (options->seat < TR_MAX_SEATS ? options->seat : TR_MAX_SEATS);
    slot->played = slot->skipped = options->start > 0 ? options->start : 0;
    return fade(engine, slot, 0, options->gain, options->fade_in) && set_pitch(engine, slot, options->pitch) &&
           check_seconds(engine, slot, "start at", options->start) &&
           (!placed || set_position(engine, slot, position)) &&
           (!options->follow || follow(engine, slot, tr_as(TrActor, (void *)options->follow)));
}

// The slot is refilled first, since a handler may play or stop other voices.
static void replace(TrEngine *engine, TrVoiceSlot *slot, TrVoiceSlot with) {
    TrVoiceSlot before = *slot;
    *slot = with;
    if (is_playing(engine, &before)) {
        TR_ANNOUNCE(engine, TrCueStoppedEvent, .cue = before.cue, .voice = {before.id});
    }
}

// Moves a value evenly, to arrive as `*left` runs out. True if it has now arrived.
static bool approach(float *value, float goal, float *left, double delta) {
    // The deltas that make up a fade add up to a hair more or less than its seconds.
    const double rounding = 1e-5;
    if (*left == 0 || delta <= 0) {
        return false;
    }
    bool arrives = delta + rounding >= *left;
    *value = arrives ? goal : (float)(*value + ((double)goal - *value) * delta / *left);
    *left = arrives ? 0 : (float)(*left - delta);
    return arrives;
}

// False once the actor has gone.
static bool keep_up(const TrEngine *engine, TrVoiceSlot *slot) {
    const TrActor *actor = tr_get(TrActor, &engine->world, slot->followed);
    if (!actor) {
        stop_following(slot);
    } else if (is_finite(actor->transform.position)) {
        slot->position = actor->transform.position;
    }
    return actor != NULL;
}

// False if it is to stop.
static bool advance(const TrEngine *engine, TrVoiceSlot *slot, double delta) {
    slot->played += delta * slot->pitch;
    if (approach(&slot->gain, slot->fade_to, &slot->fade_left, delta)) {
        slot->fade_to = 0;
    }
    bool orphaned = slot->following && !keep_up(engine, slot);
    return !approach(&slot->faded_out, 1, &slot->fade_out_left, delta) && !(orphaned && slot->looping);
}

void tr_sounds_advance(TrEngine *engine) {
    TrSoundState *table = &tr_sounds_of(engine)->state;
    double delta = engine->state.time - table->time;
    table->time = engine->state.time;
    for (TrVoiceSlot *slot = table->voices; slot < table->voices + TR_MAX_VOICES; slot++) {
        // A voice started in this frame has played nothing yet.
        if (slot->id && !advance(engine, slot, slot->frame == engine->state.frame ? 0 : delta)) {
            replace(engine, slot, (TrVoiceSlot){0});
        }
    }
}

TrVoice tr_cue_start_(TrEngine *engine, TrCue cue, bool looping, const TrCueOptions *options) {
    if (!engine || !cue) {
        return (TrVoice){0};
    }
    if (cue < 0 || (uint32_t)cue > engine->game->cue_count) {
        tr_fail(engine, "cannot play cue %d: the game has no such cue", (int)cue);
        return (TrVoice){0};
    }
    TrVoiceSlot started = {.frame = engine->state.frame, .cue = cue, .looping = looping};
    if (!take_options(engine, &started, options)) {
        return (TrVoice){0};
    }
    started.id = ++tr_sounds_of(engine)->state.last_voice;
    TrVoice voice = {started.id};
    TrVoiceSlot *slot = tr_sounds_choose_slot(engine, &started);
    if (slot) {
        replace(engine, slot, started);
    }
    if (looping) {
        TR_ANNOUNCE(engine, TrCueLoopedEvent, .cue = cue, .voice = voice);
    } else {
        TR_ANNOUNCE(engine, TrCuePlayedEvent, .cue = cue, .voice = voice);
    }
    return voice;
}

// A cue of 0 matches every voice. Voices that handlers start meanwhile are left playing.
static void stop_voices(TrEngine *engine, TrCue cue) {
    TrSoundState *table = &tr_sounds_of(engine)->state;
    uint64_t last_id = table->last_voice;
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        if (table->voices[i].id <= last_id && (!cue || table->voices[i].cue == cue)) {
            replace(engine, &table->voices[i], (TrVoiceSlot){0});
        }
    }
}

void tr_cue_stop_(TrEngine *engine, TrCue cue) {
    if (engine && cue) {
        stop_voices(engine, cue);
    }
}

void tr_engine_stop_sounds(TrEngine *engine) {
    if (engine) {
        stop_voices(engine, 0);
    }
}

void tr_voice_stop_(TrEngine *engine, TrVoice voice) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot) {
        replace(engine, slot, (TrVoiceSlot){0});
    }
}

void tr_voice_move_(TrEngine *engine, TrVoice voice, vec3s position) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot) {
        set_position(engine, slot, position);
    }
}

void tr_voice_follow_(TrEngine *engine, TrVoice voice, const TrActor *actor) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot && actor) {
        follow(engine, slot, actor);
    } else if (slot) {
        stop_following(slot);
    }
}

void tr_voice_fade_(TrEngine *engine, TrVoice voice, float gain, float seconds) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot) {
        fade(engine, slot, slot->gain * (1 - slot->faded_out), gain, seconds);
    }
}

void tr_voice_fade_out_(TrEngine *engine, TrVoice voice, float seconds) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (!slot || !check_seconds(engine, slot, "fade for", seconds)) {
        return;
    }
    if (seconds <= 0) {
        replace(engine, slot, (TrVoiceSlot){0});
    } else if (slot->fade_out_left == 0 || seconds < slot->fade_out_left) {
        slot->fade_out_left = seconds;
        slot->fade_to = slot->fade_left = 0;
    }
}

void tr_voice_set_gain_(TrEngine *engine, TrVoice voice, float gain) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot) {
        set_gain(engine, slot, gain);
    }
}

void tr_voice_set_pitch_(TrEngine *engine, TrVoice voice, float pitch) {
    TrVoiceSlot *slot = find_playing(engine, voice);
    if (slot) {
        set_pitch(engine, slot, pitch);
    }
}

bool tr_voice_playing_(const TrEngine *engine, TrVoice voice) {
    return find_playing(engine, voice) != NULL;
}
