// The audio of a build without sound. It never opens.
#include "audio/audio.h"

#include <troupe/game.h>

#include <stdio.h>

TrAudio *tr_audio_open(const TrEngine *engine) {
    if (tr_engine_game(engine)->cue_count) {
        (void)fputs("Troupe was built without sound (TROUPE_SOUND is off), so the game is silent.\n", stderr);
    }
    return NULL;
}

TrAudio *tr_audio_open_loopback(const TrEngine *engine) {
    (void)engine;
    return NULL;
}

void tr_audio_update(TrAudio *audio, const TrEngine *engine) {
    (void)audio;
    (void)engine;
}

void tr_audio_pause(TrAudio *audio) {
    (void)audio;
}

void tr_audio_change_game(TrAudio *audio, const TrGame *earlier, const TrEngine *engine) {
    (void)audio;
    (void)earlier;
    (void)engine;
}

void tr_audio_forget_sound(TrAudio *audio, const struct TrSoundData *sound) {
    (void)audio;
    (void)sound;
}

void tr_audio_render(TrAudio *audio, float *samples, int frames) {
    (void)audio;
    (void)samples;
    (void)frames;
}

size_t tr_audio_take(TrAudio *audio, const TrEngine *engine, uint8_t piece[TR_AUDIO_PIECE_SIZE]) {
    (void)audio;
    (void)engine;
    (void)piece;
    return 0;
}

void tr_audio_close(TrAudio *audio) {
    (void)audio;
}
