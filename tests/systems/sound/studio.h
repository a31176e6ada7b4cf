// An engine with its camera at the origin, heard with no device.
#ifndef STUDIO_H
#define STUDIO_H

#include "audio/audio.h"
#include "noisy.gen.h"

#include <math.h>

#include "support/test.h"

#define assert_within(actual, expected, margin) assert_float_equal((float)(actual), (float)(expected), (float)(margin))

enum { LEFT, RIGHT };

typedef struct Tally {
    int played, looped, stopped;
    TrCue cue; // of the last event, as is the voice
    TrVoice voice;
} Tally;

extern TrEngine *engine;
extern TrWorld *world;
extern TrAudio *audio;
extern Tally tally;

int open_studio(void **state);
int close_studio(void **state);
FIXTURE(studio, open_studio, close_studio);

// Runs frames for up to 2 seconds, and keeps what is heard in them for the functions below.
void record(double seconds);

double level(int side); // root mean square
double peak(void);
double heard(int index, int side);
double sharpest_step(void);              // from one sample to the next, the last one before these included
double pitch(int side);                  // in Hz
double strength(int side, double hertz); // the amplitude at that frequency

// Writes a sine of amplitude 0.5 in each channel, at 44100 Hz. A channel is an octave above the one before, and each
// second is `rise` Hz above the one before. `encoding` is ffmpeg's options, or NULL for a plain WAV.
void write_sound(const char *path, const char *encoding, int channels, double seconds, double hertz, double rise);

#endif
