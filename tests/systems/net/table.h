// Several machines in one process, each with a seat and settings of its own, which run the same frames.
#ifndef TABLE_H
#define TABLE_H

#include "party.gen.h"

#include "support/test.h"
#include "systems/net/net.h"

enum { SEATS = 3 };

typedef struct Table {
    TrEngine *peers[SEATS];
    bool connected[SEATS];
    TrSeatInput *last[SEATS];
    TrFrameInput *input;
} Table;

// The first two are connected, and have run one frame.
int lay_table(void **state);
int clear_table(void **state);
#define TABLE_FIXTURE FIXTURE(table, lay_table, clear_table)

// From the host's save.
void join(Table *table, int seat);

// Polls each peer, passes its input through the bytes that a link would carry, and holds all to one hash.
void play(Table *table, int frames);

// Presses and releases a key on one machine, and plays a frame.
void tap(Table *table, int seat, TrKey key);

// A new engine that has played the whole recording, which must hold.
TrEngine *replayed(const char *path);

TrWorld *world_of(const Table *table, int peer);
Album *album_of(const TrEngine *engine);

// As the host has it; NULL if there is none.
Guest *guest_at(const Table *table, int seat);

// From 0 to count - 1.
int roll(uint64_t *dice, int count);

#endif
