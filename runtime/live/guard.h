// Runs a game's code so that a crash or an endless loop comes back to the caller. A fault on another thread, or outside
// a guard, ends the process as usual.
#ifndef TR_LIVE_GUARD_H
#define TR_LIVE_GUARD_H

#include "live/module.h"

typedef struct TrFault {
    char what[160];
    uintptr_t place; // the innermost call in the module, or 0
    bool is_fatal;   // the allocator was left locked, so the process can only say so and end
} TrFault;

// For the calling thread. A callback may use `patience` seconds of the processor, or sleep for as many; with 0, any
// number.
void tr_guard_install(double patience);
void tr_guard_remove(void);

// False if `work` was broken off, which leaves all that it was doing half done.
bool tr_guard_run(const TrLiveModule *module, void (*work)(void *user), void *user, TrFault *fault);

// The time until it is called again with false is not the game's.
void tr_guard_excuse(bool excused);

#endif
