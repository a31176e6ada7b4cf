#include "audio/buffers.h"

#include "audio/audio.h"
#include "audio/synth.h"
#include "base/memory.h"
#include "systems/assets/assets.h"
#include "systems/sound/sound.h"

static ALuint upload(const TrSoundData *data) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, data->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, data->samples,
                 (ALsizei)(data->frames * data->channels * sizeof *data->samples), (ALsizei)data->rate);
    return buffer;
}

static TrSoundData mix_down(const TrSoundData *stereo) {
    TrSoundData mono = {.rate = stereo->rate, .channels = 1, .frames = stereo->frames};
    mono.samples = tr_alloc_zeroed(mono.frames, sizeof *mono.samples);
    for (size_t i = 0; i < mono.frames; i++) {
        mono.samples[i] = (int16_t)((stereo->samples[2 * i] + stereo->samples[2 * i + 1]) / 2);
    }
    return mono;
}

ALuint tr_cue_buffer(TrCueBuffers *buffers, const TrEngine *engine, TrCue cue, bool placed) {
    const TrCueInfo *info = tr_cue_info(engine, cue);
    const TrSoundData *file = info->file ? tr_assets_sound(engine, cue) : NULL;
    if (info->file && !file) {
        return 0;
    }
    ALuint *buffer = file && file->channels == 2 && !placed ? &buffers->stereo : &buffers->mono;
    if (*buffer) {
        return *buffer;
    }
    if (file && (file->channels == 1 || !placed)) {
        *buffer = upload(file);
    } else {
        TrSoundData made = file ? mix_down(file) : tr_synthesise(info, tr_cue_length(engine, cue), TR_AUDIO_RATE);
        *buffer = upload(&made);
        free(made.samples);
    }
    return *buffer;
}

void tr_cue_buffers_free(TrCueBuffers *buffers) {
    alDeleteBuffers(1, &buffers->mono);
    alDeleteBuffers(1, &buffers->stereo);
}
