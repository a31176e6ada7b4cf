#include "systems/sound/sound.h"

#include <math.h>

_Static_assert(TR_COUNT_OF((TrSoundState){0}.voices) == TR_MAX_VOICES, "the schema has a slot for each voice");

static void create(TrEngine *engine) {
    TrSounds *sounds = tr_sounds_of(engine);
    sounds->settings.volume = 1;
    sounds->settings.bus_volumes = tr_alloc_zeroed(engine->game->bus_count + 1, sizeof(float));
    for (uint32_t bus = 0; bus <= engine->game->bus_count; bus++) {
        sounds->settings.bus_volumes[bus] = 1;
    }
}

static void destroy(TrEngine *engine) {
    free(tr_sounds_of(engine)->settings.bus_volumes);
    free(tr_sounds_of(engine)->kept.volumes);
}

static bool is_amount(double number) {
    return isfinite(number) && number >= 0;
}

static bool is_in_range(const TrVoiceSlot *voice) {
    const vec3s *at = &voice->position;
    return is_amount(voice->played) && is_amount(voice->skipped) && is_amount(voice->gain) &&
           is_amount(voice->fade_to) && is_amount(voice->fade_left) && is_amount(voice->fade_out_left) &&
           voice->faded_out >= 0 && voice->faded_out <= 1 && voice->pitch >= 1 / TR_MAX_PITCH &&
           voice->pitch <= TR_MAX_PITCH && isfinite(at->x) && isfinite(at->y) && isfinite(at->z);
}

static bool check(void *state, TrString *fault) {
    const TrSoundState *sound = state;
    if (sound->last_voice > INT64_MAX) {
        tr_string_set(fault, "last_voice: it is out of range");
        return false;
    }
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        const TrVoiceSlot *voice = &sound->voices[slot];
        size_t first = 0;
        while (sound->voices[first].id != voice->id) {
            first++;
        }
        if (voice->id && (first != slot || voice->id > sound->last_voice || !is_in_range(voice))) {
            tr_string_format(fault, "voices[%zu]: its id, time, gain, fade, pitch or position is out of range", slot);
            return false;
        }
    }
    return true;
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    TrSoundState *sound = &tr_sounds_of(engine)->state;
    sound->time = engine->state.time;
    for (TrVoiceSlot *voice = sound->voices; voice < sound->voices + TR_MAX_VOICES; voice++) {
        if (!voice->id || voice->cue < 1 || (uint32_t)voice->cue > engine->game->cue_count) {
            *voice = (TrVoiceSlot){0};
        }
    }
}

const TrSystem tr_sound_system = {
    .name = "sound",
    .size = sizeof(TrSounds),
    .state = &tr_type_TrSoundState,
    .create = create,
    .destroy = destroy,
    .check = check,
    .rebuild = rebuild,
};
