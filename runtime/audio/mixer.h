// Mixes the loudest parts of a plan. One thread may post plans while another renders, or one may do both.
#ifndef TR_AUDIO_MIXER_H
#define TR_AUDIO_MIXER_H

#include "audio/plan.h"

typedef struct TrMixer TrMixer;

TrMixer *tr_mixer_create(void);

// Copies it. Its sounds must outlast the mixer, or be replaced.
void tr_mixer_post(TrMixer *mixer, const TrPlan *plan);

// Plays on from a copy of the sound, or with NULL stops it. It waits for a render in progress.
void tr_mixer_replace_sound(TrMixer *mixer, const TrSoundData *sound, const TrSoundData *copy);

// Writes pairs of left and right samples, from -1 to 1.
void tr_mixer_render(TrMixer *mixer, float *samples, size_t frames);

// Whether the last render gave any sound.
bool tr_mixer_is_sounding(TrMixer *mixer);

void tr_mixer_destroy(TrMixer *mixer);

#endif
