// Runs a game's code in a copy of the process, so that nothing that it does can reach the running game.
#ifndef TR_LIVE_APART_H
#define TR_LIVE_APART_H

#include <stdbool.h>
#include <stddef.h>

// The memory that a copy shares with the process, and so the only way for its results to come back.
typedef struct TrCommons TrCommons;

// NULL if the system has none to give.
TrCommons *tr_commons_open(void);
void tr_commons_close(TrCommons *commons);

// Zeroed. NULL past 256 MiB in all.
void *tr_commons_take(TrCommons *commons, size_t size);

// Returns when the copy has ended; false if it ran out of time. It has no other thread and no open file, prints
// nowhere, and can change no file.
bool tr_run_apart(void (*work)(void *user), void *user);

// A copy is ended 5 seconds after it starts, or after it last calls this.
void tr_apart_made_progress(void);

#endif
