// What the mixer is to play: all that passes from the game's thread to the device's.
#ifndef TR_AUDIO_PLAN_H
#define TR_AUDIO_PLAN_H

#include "content/asset_data.h"

#include <troupe/sound.h>

// To the left and right speakers, from the left and right of a sound. A mono sound is the same on both sides.
typedef struct TrGains {
    float of[2][2];
} TrGains;

typedef struct TrPart {
    const TrSoundData *sound; // NULL for silence
    uint64_t take;            // a new number starts it afresh
    double start;             // in seconds of the sound
    bool looping;
    float pitch;
    TrGains gains;
} TrPart;

typedef struct TrPlan {
    TrPart parts[TR_MAX_VOICES];
} TrPlan;

#endif
