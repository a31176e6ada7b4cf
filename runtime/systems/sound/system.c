#include "systems/sound/sound.h"

#include <math.h>

_Static_assert(TR_COUNT_OF((TrSoundState){0}.voices) == TR_MAX_VOICES, "the schema has a slot for each voice");

static void create(TrEngine *engine) {
    tr_sounds_of(engine)->settings.volume = 1;
}

static bool is_in_range(const TrVoiceSlot *voice) {
    const vec3s *at = &voice->position;
    return isfinite(voice->played) && voice->played >= 0 && isfinite(voice->gain) && voice->gain >= 0 &&
           voice->pitch >= 1 / TR_MAX_PITCH && voice->pitch <= TR_MAX_PITCH && isfinite(at->x) && isfinite(at->y) &&
           isfinite(at->z);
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
            tr_string_format(fault, "voices[%zu]: its id, time, gain, pitch or position is out of range", slot);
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
    .check = check,
    .rebuild = rebuild,
};
