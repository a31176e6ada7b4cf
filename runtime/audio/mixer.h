// Mixes the loudest parts of a plan. One thread may post plans while another renders, or one may do both.
#ifndef TR_AUDIO_MIXER_H
#define TR_AUDIO_MIXER_H

#include "audio/plan.h"

typedef struct TrMixer TrMixer;

TrMixer *tr_mixer_create(void);

// Copies it. Its sounds must outlast the mixer.
void tr_mixer_post(TrMixer *mixer, const TrPlan *plan);

// Writes pairs of left and right samples, from -1 to 1.
void tr_mixer_render(TrMixer *mixer, float *samples, size_t frames);

// Whether the last render gave any sound.
bool tr_mixer_is_sounding(TrMixer *mixer);

void tr_mixer_destroy(TrMixer *mixer);

#endif
