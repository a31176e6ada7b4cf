#include "systems/sound/sound.h"

#include "systems/assets/assets.h"
#include "systems/view/view.h"

#include <math.h>

void tr_sounds_advance(TrEngine *engine) {
    TrSoundState *table = &tr_sounds_of(engine)->state;
    double delta = engine->state.time - table->time;
    table->time = engine->state.time;
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        TrVoiceSlot *slot = &table->voices[i];
        // A voice started in this frame has played nothing yet.
        if (slot->id && slot->frame != engine->state.frame) {
            slot->played += delta * slot->pitch;
        }
    }
}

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

static double loudness(const TrEngine *engine, const TrVoiceSlot *slot) {
    float distance = slot->placed ? glms_vec3_distance(slot->position, tr_view_of(engine)->state.camera.position) : 1;
    return (double)slot->gain * tr_cue_info(engine, slot->cue)->gain / fmaxf(distance, 1);
}

// What taking a slot would cost the listener: first by kind, then by amount.
typedef struct Loss {
    enum { FREE, FINISHED, SOUNDING, LOOPING } kind;
    double amount;
} Loss;

static Loss loss_of(const TrEngine *engine, const TrVoiceSlot *slot) {
    if (!slot->id) {
        return (Loss){FREE, 0};
    }
    if (slot->looping) {
        return (Loss){LOOPING, loudness(engine, slot)};
    }
    double seconds_left = (tr_cue_length(engine, slot->cue) - slot->played) / slot->pitch;
    return seconds_left > 0 ? (Loss){SOUNDING, seconds_left * loudness(engine, slot)} : (Loss){FINISHED, seconds_left};
}

// NULL if every slot holds a loop and the newcomer is not one: a loop that is cut off never comes back.
static TrVoiceSlot *choose_slot(TrEngine *engine, bool looping) {
    TrVoiceSlot *slots = tr_sounds_of(engine)->state.voices;
    TrVoiceSlot *best = slots;
    Loss least = loss_of(engine, best);
    for (size_t i = 1; i < TR_MAX_VOICES && least.kind != FREE; i++) {
        Loss loss = loss_of(engine, &slots[i]);
        bool older_of_equals = loss.amount == least.amount && slots[i].id < best->id;
        if (loss.kind < least.kind || (loss.kind == least.kind && (loss.amount < least.amount || older_of_equals))) {
            best = &slots[i];
            least = loss;
        }
    }
    return least.kind == LOOPING && !looping ? NULL : best;
}

static bool set_gain(TrEngine *engine, TrVoiceSlot *slot, float gain) {
    if (!isfinite(gain)) {
        tr_fail(engine, "the cue %s cannot have a gain of %g", tr_cue_info(engine, slot->cue)->name.text, gain);
        return false;
    }
    slot->gain = fmaxf(gain, 0);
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

static bool set_position(TrEngine *engine, TrVoiceSlot *slot, vec3s position) {
    if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(position.z)) {
        tr_fail(engine, "the cue %s cannot be at (%g, %g, %g)", tr_cue_info(engine, slot->cue)->name.text, position.x,
                position.y, position.z);
        return false;
    }
    slot->position = position;
    slot->placed = true;
    return true;
}

static bool take_options(TrEngine *engine, TrVoiceSlot *slot, const TrCueOptions *options) {
    vec3s position = options->position;
    // The default is TR_UNPLACED_ in x alone, so setting only y or z must also count as giving a position.
    bool placed = position.x != TR_UNPLACED_ || position.y != 0 || position.z != 0;
    position.x = position.x == TR_UNPLACED_ ? 0 : position.x;
    return set_gain(engine, slot, options->gain) && set_pitch(engine, slot, options->pitch) &&
           (!placed || set_position(engine, slot, position));
}

// The slot is refilled first, since a handler may play or stop other voices.
static void replace(TrEngine *engine, TrVoiceSlot *slot, TrVoiceSlot with) {
    TrVoiceSlot before = *slot;
    *slot = with;
    if (is_playing(engine, &before)) {
        TR_ANNOUNCE(engine, TrCueStoppedEvent, .cue = before.cue, .voice = {before.id});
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
    TrVoiceSlot *slot = choose_slot(engine, looping);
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

void tr_engine_set_muted(TrEngine *engine, bool muted) {
    if (engine) {
        tr_sounds_of(engine)->settings.muted = muted;
    }
}

bool tr_engine_muted(const TrEngine *engine) {
    return engine && tr_sounds_of(engine)->settings.muted;
}

void tr_engine_set_volume(TrEngine *engine, float volume) {
    if (engine && isnan(volume)) {
        tr_fail(engine, "the volume cannot be %g", volume);
    } else if (engine) {
        tr_sounds_of(engine)->settings.volume = fminf(fmaxf(volume, 0), 1);
    }
}

float tr_engine_volume(const TrEngine *engine) {
    return engine ? tr_sounds_of(engine)->settings.volume : 0;
}
