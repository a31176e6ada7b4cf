// The audio of a build without sound. It never opens.
#include "audio/audio.h"

#include <troupe/game.h>

#include <stdio.h>

TrAudio *tr_audio_open(const TrEngine *engine) {
    return tr_engine_game(engine)->cue_count ? tr_audio_open_loopback(engine) : NULL;
}

TrAudio *tr_audio_open_loopback(const TrEngine *engine) {
    (void)engine;
    fputs("Troupe was built without sound (TROUPE_SOUND is off), so the game is silent.\n", stderr);
    return NULL;
}

void tr_audio_update(TrAudio *audio, const TrEngine *engine) {
    (void)audio;
    (void)engine;
}

void tr_audio_render(TrAudio *audio, float *samples, int frames) {
    (void)audio;
    (void)samples;
    (void)frames;
}

void tr_audio_close(TrAudio *audio) {
    (void)audio;
}
