// The table of voices. Nothing in it depends on a sound device, which only ever reads it.
#ifndef TR_SYSTEMS_SOUND_SOUND_H
#define TR_SYSTEMS_SOUND_SOUND_H

#include "world/engine.h"

#include <troupe/sound.h>

// The longest that a synthesised cue lasts, in seconds.
#define TR_MAX_SYNTHESIS 60

// A voice's pitch lies between this and its reciprocal.
#define TR_MAX_PITCH 16.0f

// As tr_engine_keep_volumes last found them.
typedef struct TrKeptVolumes {
    bool muted;
    float *volumes; // that of everything, and then each bus's; NULL if it has not been called
} TrKeptVolumes;

typedef struct TrSounds {
    TrSoundState state;
    struct {
        bool muted;
        float volume;
        float *bus_volumes; // by bus; that of bus 0, which is none, stays 1
    } settings;
    TrKeptVolumes kept;
} TrSounds;

extern const TrSystem tr_sound_system;

static inline TrSounds *tr_sounds_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_sound_system);
}

// Brings the voices up to the engine's time, paused or not.
void tr_sounds_advance(TrEngine *engine);

const TrCueInfo *tr_cue_info(const TrEngine *engine, TrCue cue);

// In seconds; 0 for a file that is not loaded.
double tr_cue_length(const TrEngine *engine, TrCue cue);

// Where the listener is, and how it faces.
typedef struct TrEars {
    vec3s position;
    versors rotation;
} TrEars;

TrEars tr_ears_of(const TrEngine *engine);

// What multiplies the voice's samples at the listener, before the player's volumes. No game may depend on those.
double tr_voice_loudness(const TrEngine *engine, const TrVoiceSlot *voice, vec3s listener);

// The slot that a new voice should take, or NULL if every other voice would be missed more.
TrVoiceSlot *tr_sounds_choose_slot(TrEngine *engine, const TrVoiceSlot *newcomer);

#endif
