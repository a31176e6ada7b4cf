// The samples of a synthesised cue.
#ifndef TR_AUDIO_SYNTH_H
#define TR_AUDIO_SYNTH_H

#include "content/asset_data.h"

// One channel that starts at full scale and decays to nothing. The caller frees `samples`.
TrSoundData tr_synthesise(const TrCueInfo *cue, double seconds, uint32_t rate);

#endif
