// The OpenAL buffers of a game's cues. Each function needs the context to be current.
#ifndef TR_AUDIO_BUFFERS_H
#define TR_AUDIO_BUFFERS_H

#include "audio/device.h"

#include <troupe/engine.h>

// Each is 0 until it is made. OpenAL positions only mono, so a stereo file may have both.
typedef struct TrCueBuffers {
    ALuint mono, stereo;
} TrCueBuffers;

// Makes it if need be; 0 for a file that is not loaded.
ALuint tr_cue_buffer(TrCueBuffers *buffers, const TrEngine *engine, TrCue cue, bool placed);

void tr_cue_buffers_free(TrCueBuffers *buffers);

#endif
