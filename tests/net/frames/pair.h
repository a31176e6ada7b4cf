// A host and a joiner, each with files of its own in memory, and no link but these calls.
#ifndef PAIR_H
#define PAIR_H

#include "net/frames.h"
#include "pact.gen.h"
#include "support/test.h"

#include <string.h>

#define SLOT "user://slot.save"
#define assert_contains(text, part) assert_non_null(strstr(text, part))

typedef struct Peer {
    TrEngine *engine;
    TrFrames *frames; // NULL until it joins
    int traced;       // ticks of the clerk
} Peer;

extern Peer host, guest;

int open_pair(void **state);
int close_pair(void **state);
FIXTURE(pair, open_pair, close_pair);

// An ordinary frame, in which the player types an order.
void play_alone(const Peer *peer, const char *order);

// The first has the host share its game, and the second lets the guest in.
void share(void);
void join(void);
void leave(Peer *peer);

// Each peer that is in the game predicts that frame after its last confirmed one.
void predict(int ahead, const char *order);

// Each confirms the next frame, and they agree on it. False if it failed.
bool confirm(const char *order);

// Predicts a few frames, of which the first has the order, and confirms them.
void play(const char *order);

// "" if there is none. Good until the next call.
const char *file_of(const Peer *peer, const char *path);

#define PACT(peer) tr_cast(Pact, tr_engine_instance((peer).engine))
#define CLERK(peer) tr_world_find(tr_engine_world((peer).engine), Clerk)

#endif
