// The host's side of the test: ways to come back to a state, each of which must give the same game again.
#ifndef TRIALS_H
#define TRIALS_H

#include "fair.h"
#include "support/test.h"

#include <troupe/replay.h>
#include <troupe/snapshot.h>

enum { LONGEST_STRETCH = 16 };

// The hashes of a state, and of the frames that followed it.
typedef struct Stretch {
    uint64_t hashes[LONGEST_STRETCH + 1];
    int frames;
} Stretch;

typedef struct Host {
    TrEngine *engine;
    TrFrameInput *input;
    uint64_t seed, random;
    const char *trial;
    TrSnapshot *keepsake; // from an earlier trial, and perhaps from before a load
    Stretch after_keepsake;
} Host;

uint64_t scramble(uint64_t bits);

// The same for the same number.
void fill_input(TrFrameInput *input, uint64_t number);

// From the environment.
uint64_t setting(const char *name, uint64_t usual);

// Starts the game, and checks that its first frames replay from the seed.
Host host_open(uint64_t seed);
void host_close(Host *host);

// Runs every trial once, in a random order.
void host_run_trials(Host *host);

#endif
