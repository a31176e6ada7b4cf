// A game whose two players add up all their input, so that any slip shows in the hash.
#ifndef TESTS_REPLAYS_TALLY_H
#define TESTS_REPLAYS_TALLY_H

#include "tally.gen.h"

#include <troupe/replay.h>

#include "support/test.h"

#define RECORDING "tally.replay"
#define QUICK_SAVE "tally.save"

// Faults of the kind that a replay exists to find. Each strikes in the frame of that number.
typedef struct Faults {
    uint64_t miscount, failure, crash, stray_read;
} Faults;

extern Faults faults;

Counter *player(const TrEngine *engine, int seat);

// Runs frames of seeded input of every kind, saves, loads and rewinds aside. Keeps their hashes, if given room.
void play(TrEngine *engine, int frames, uint64_t seed, uint64_t *hashes);

// Records such a run in RECORDING, and gives its last hash.
uint64_t record(int frames);

// Plays a file to its end in a new engine.
TrEngine *replay(const char *path);

typedef struct Bytes {
    unsigned char data[1 << 16];
    size_t size;
} Bytes;

void read_file(const char *path, Bytes *bytes);
void write_file(const char *path, const void *data, size_t size);
void assert_cause_has(const TrEngine *engine, const char *part);

#endif
