// The table of voices. Nothing in it depends on a sound device, which only ever reads it.
#ifndef TR_SYSTEMS_SOUND_SOUND_H
#define TR_SYSTEMS_SOUND_SOUND_H

#include <troupe/sound.h>

// The longest that a synthesised cue lasts, in seconds.
#define TR_MAX_SYNTHESIS 60

// A voice's pitch lies between this and its reciprocal.
#define TR_MAX_PITCH 16.0f

// A voice that reaches its end keeps its slot until another needs it, so a device that runs behind can finish it.
typedef struct TrVoiceSlot {
    uint64_t id;    // 0 in a free slot
    uint64_t frame; // in which it began
    double played;  // seconds of the cue gone by; it counts on past the end
    TrCue cue;
    float gain, pitch;
    vec3s position;
    bool placed, looping;
} TrVoiceSlot;

// Simulation state, and plain data: it can be copied out, and copied back between frames.
typedef struct TrVoiceTable {
    uint64_t last_id;
    double time; // the engine's, when the voices last advanced
    TrVoiceSlot slots[TR_MAX_VOICES];
} TrVoiceTable;

typedef struct TrSounds {
    TrVoiceTable table;
    // The listener's settings, which are no part of the state.
    bool muted;
    float volume;
} TrSounds;

TrSounds *tr_sounds_create(TrEngine *engine);
void tr_sounds_destroy(TrSounds *sounds);

// Step 10 of every frame, paused or not.
void tr_sounds_advance(TrEngine *engine);

const TrCueInfo *tr_cue_info(const TrEngine *engine, TrCue cue);

// In seconds; 0 for a file that is not loaded.
double tr_cue_length(const TrEngine *engine, TrCue cue);

#endif
