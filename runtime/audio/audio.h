// Makes an engine's table of voices heard, through OpenAL. It only reads the engine.
#ifndef TR_AUDIO_AUDIO_H
#define TR_AUDIO_AUDIO_H

#include <troupe/engine.h>

enum { TR_AUDIO_RATE = 48000 };

typedef struct TrAudio TrAudio;

// Opens the default device for one engine. NULL, which the other functions accept, means silence: either the game has
// no cues, or one line on stderr has said why. Call it before starting threads, since it sets a variable of OpenAL's.
TrAudio *tr_audio_open(const TrEngine *engine);

// The same with no device: the mix is taken with tr_audio_render.
TrAudio *tr_audio_open_loopback(const TrEngine *engine);

// Follows the table as it now is. Call it after each frame that is to be heard.
void tr_audio_update(TrAudio *audio, const TrEngine *engine);

// Mixes the next `frames` pairs of left and right samples, at TR_AUDIO_RATE.
void tr_audio_render(TrAudio *audio, float *samples, int frames);

void tr_audio_close(TrAudio *audio);

#endif
