#include "audio/synth.h"

#include "base/memory.h"

#include <math.h>

// Long enough to take the click off the start, and too short to hear.
static const double ATTACK_SECONDS = 0.001;
// In cycles to a sample: just short of the highest note that samples can hold.
static const double MAX_STEP = 0.45;

// Rounds off a jump at phase 0 over a sample each way, which would otherwise alias into false notes.
static double smoothing(double phase, double step) {
    if (phase < step) {
        return -(1 - phase / step) * (1 - phase / step);
    }
    if (phase > 1 - step) {
        return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    }
    return 0;
}

static double wave_at(TrWave wave, double phase, double step) {
    switch (wave) {
    case TR_WAVE_SQUARE:
        return (phase < 0.5 ? 1 : -1) + smoothing(phase, step) - smoothing(fmod(phase + 0.5, 1), step);
    case TR_WAVE_SAWTOOTH:
        return 2 * phase - 1 - smoothing(phase, step);
    case TR_WAVE_TRIANGLE:
        return 1 - 4 * fabs(fmod(phase + 0.25, 1) - 0.5);
    default:
        return sin(2 * GLM_PI * phase);
    }
}

TrSoundData tr_synthesise(const TrCueInfo *cue, double seconds, uint32_t rate) {
    TrSoundData data = {.rate = rate, .channels = 1, .frames = (size_t)fmax(round(seconds * rate), 1)};
    data.samples = tr_alloc_zeroed(data.frames, sizeof *data.samples);
    double frames = (double)data.frames;
    double frequency = cue->frequency;
    // By ratio, so that a sweep spends as long in each octave.
    double growth = cue->sweep > 0 ? pow(cue->sweep / frequency, 1 / frames) : 1;
    double phase = 0;
    for (size_t i = 0; i < data.frames; i++) {
        double step = fmin(frequency / rate, MAX_STEP);
        double envelope = fmin((double)i / (ATTACK_SECONDS * rate), 1 - (double)i / frames);
        data.samples[i] = (int16_t)lrint(INT16_MAX * envelope * wave_at(cue->wave, phase, step));
        phase = fmod(phase + step, 1);
        frequency *= growth;
    }
    return data;
}
