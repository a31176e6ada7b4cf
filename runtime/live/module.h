// One build of a game, as a shared object that exports `tr_live_game`.
#ifndef TR_LIVE_MODULE_H
#define TR_LIVE_MODULE_H

#include "base/memory.h"

#include <troupe/text.h>
#include <troupe/types.h>

// A function or a variable, static or not.
typedef struct TrLiveSymbol {
    const char *name, *file; // the second is "" unless it is static
    uintptr_t address, size;
} TrLiveSymbol;

typedef struct TrLiveModule {
    const TrGame *game;
    void *handle;
    uintptr_t base, end;
    void *code; // the pages of its instructions
    size_t code_size;
    char *variables, *first_values; // the second is NULL unless a class has a construct
    size_t variables_size;
    int file; // open while its code may run, for the lines of a crash; or -1
    char *names;
    TR_ARRAY(TrLiveSymbol) symbols;
    size_t users;
} TrLiveModule;

// Deletes the file. Gives a module with one user; or NULL, with the cause.
TrLiveModule *tr_module_open(const char *path, TrString *cause);
void tr_module_release(TrLiveModule *module);

// For a copy of the process: its static and global variables are again as they were when it was opened.
void tr_module_restart_variables(const TrLiveModule *module);

// None of its code will run again in this process.
void tr_module_retire(TrLiveModule *module);

static inline bool tr_module_holds(const TrLiveModule *module, uintptr_t address) {
    return address >= module->base && address < module->end;
}

// The same place in the other build's symbol of the same name, or 0.
uintptr_t tr_module_counterpart(const TrLiveModule *module, uintptr_t address, const TrLiveModule *other);

// Such as "ship_tick (src/ship.c:12)", or as much of that as is known.
void tr_module_describe(const TrLiveModule *module, uintptr_t address, TrString *place);

#endif
