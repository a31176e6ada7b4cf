// How a voice is shared between the two speakers.
#ifndef TR_AUDIO_PANNING_H
#define TR_AUDIO_PANNING_H

#include "audio/plan.h"
#include "systems/sound/sound.h"

// Stereo keeps its sides unless it is placed. Any other sound with no position is heard from straight ahead.
TrGains tr_pan(const TrVoiceSlot *voice, bool stereo, TrEars listener, double loudness);

#endif
