#include "audio/audio.h"

#include "audio/device.h"
#include "audio/planner.h"
#include "os/host_time.h"

#include <math.h>
#include <stdio.h>

struct TrAudio {
    TrPlanner planner;
    TrMixer *mixer;
    TrDevice *device; // NULL for a loopback
    uint64_t taken;   // pairs
    bool paused;
};

TrAudio *tr_audio_open_loopback(const TrEngine *engine) {
    (void)engine;
    TrAudio *audio = tr_alloc_zeroed(1, sizeof *audio);
    audio->mixer = tr_mixer_create();
    return audio;
}

TrAudio *tr_audio_open(const TrEngine *engine) {
    if (!engine->game->cue_count) {
        return NULL;
    }
    TrAudio *audio = tr_audio_open_loopback(engine);
    audio->device = tr_device_create(audio->mixer);
    if (tr_device_look(audio->device, tr_host_seconds())) {
        tr_device_start(audio->device);
    } else {
        (void)fputs("No sound device could be opened, so the game is silent.\n", stderr);
    }
    return audio;
}

void tr_audio_update(TrAudio *audio, const TrEngine *engine) {
    if (!audio) {
        return;
    }
    // The mixer stood still while there was no device.
    bool reopened = audio->device && tr_device_look(audio->device, tr_host_seconds());
    tr_planner_update(&audio->planner, engine, reopened || audio->paused);
    audio->paused = false;
    tr_mixer_post(audio->mixer, &audio->planner.plan);
    if (reopened) {
        tr_device_start(audio->device);
    }
}

void tr_audio_pause(TrAudio *audio) {
    if (audio && !audio->paused) {
        audio->paused = true;
        audio->planner.plan = (TrPlan){0};
        tr_mixer_post(audio->mixer, &audio->planner.plan);
    }
}

void tr_audio_change_game(TrAudio *audio, const TrGame *earlier, const TrEngine *engine) {
    if (audio) {
        tr_planner_change_game(&audio->planner, audio->mixer, earlier, engine);
    }
}

void tr_audio_forget_sound(TrAudio *audio, const TrSoundData *sound) {
    if (audio) {
        tr_mixer_replace_sound(audio->mixer, sound, NULL);
    }
}

void tr_audio_render(TrAudio *audio, float *samples, int frames) {
    if (audio) {
        tr_mixer_render(audio->mixer, samples, (size_t)frames);
    }
}

size_t tr_audio_take(TrAudio *audio, const TrEngine *engine, uint8_t piece[TR_AUDIO_PIECE_SIZE]) {
    enum { PAIRS = TR_AUDIO_PIECE_SIZE / TR_AUDIO_PAIR_SIZE };
    double due = audio ? round(tr_runner_of(engine)->elapsed.seconds * TR_AUDIO_RATE) - (double)audio->taken : 0;
    if (due < 1) {
        return 0;
    }
    size_t pairs = (size_t)fmin(due, PAIRS);
    float samples[2 * PAIRS];
    tr_mixer_render(audio->mixer, samples, pairs);
    for (size_t i = 0; i < 2 * pairs; i++) {
        uint16_t bits = (uint16_t)lrintf(samples[i] * INT16_MAX);
        piece[2 * i] = (uint8_t)bits;
        piece[2 * i + 1] = (uint8_t)(bits >> 8);
    }
    audio->taken += pairs;
    return pairs * TR_AUDIO_PAIR_SIZE;
}

// Gives the device the time to play the voices out, where closing it would cut them off with a click.
static void fall_silent(TrAudio *audio) {
    const double buffered_seconds = 0.07;
    if (tr_device_is_open(audio->device) && tr_mixer_is_sounding(audio->mixer)) {
        audio->planner.plan = (TrPlan){0};
        tr_mixer_post(audio->mixer, &audio->planner.plan);
        tr_host_sleep(buffered_seconds);
    }
}

void tr_audio_close(TrAudio *audio) {
    if (!audio) {
        return;
    }
    if (audio->device) {
        fall_silent(audio);
        tr_device_destroy(audio->device);
    }
    tr_mixer_destroy(audio->mixer);
    tr_planner_free(&audio->planner);
    free(audio);
}
