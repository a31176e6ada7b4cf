// A game of two players, in an engine with a data folder of its own.
#ifndef TESTS_WINDOW_DESK_H
#define TESTS_WINDOW_DESK_H

#include "desk.gen.h"

#include "support/test.h"

extern TrEngine *engine;

// Runs in each frame before the first player reads its input, as a menu would. It may be NULL.
extern void (*before_reading)(TrEngine *engine);

int open_desk(void **state);
int close_desk(void **state);
FIXTURE(desk, open_desk, close_desk);

// Destroys the engine, and creates another with the same folder, which is not yet initialized.
void renew_engine(void);
void restart(void);

void run_frames(uint64_t count);
void tap(TrKey key);
Clerk *clerk(int seat);
Office *office(void);

// Good until the next call.
const char *in_folder(const char *name);

// Replays user://run.replay to its end, in a new engine.
void assert_replays(void);

#endif
