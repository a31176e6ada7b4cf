// C cannot stop `=` from giving two strings or lists one buffer, so a debug engine has a keeper, which each string and
// list of its objects points to. Their buffers are not freed but retired, and stay readable until world/ownership.c has
// looked for second holders.
//
// One that has no keeper notes its own address, plus 1, when it allocates. Found in a field at another address, it is
// a copy whose original may have been freed. NULL claims nothing.
#ifndef TR_BASE_KEEPER_H
#define TR_BASE_KEEPER_H

#include "base/memory.h"

#include <stdint.h>

typedef struct TrHolding {
    void *memory;
    const void *holder; // the string or list, or NULL once it has let go
    const void *field;  // the same, or the list that it lies in: what an error names
} TrHolding;

typedef struct TrKeeper {
    TR_ARRAY(TrHolding) retired;
    TrHolding *table; // by hash of `memory`; empty between checks
    size_t table_size, table_count;
} TrKeeper;

// The keeper in the `tr_keeper` of a string or a list, or NULL.
static inline TrKeeper *tr_keeper_in(void *mark) {
    return (uintptr_t)mark % 2 ? NULL : mark;
}

// What `holder`, whose mark was `mark`, carries once it has allocated.
static inline void *tr_keeper_mark(void *mark, void *holder) {
    return tr_keeper_in(mark) ? mark : (char *)holder + 1;
}

// Frees a buffer, now or after the next check.
static inline void tr_keeper_retire(TrKeeper *keeper, void *memory, const void *field) {
    if (keeper && memory) {
        TR_PUSH(keeper->retired, (TrHolding){memory, NULL, field});
    } else {
        free(memory);
    }
}

// Enters a holding in the table. Gives the earlier holding of that memory instead, if there is one.
const TrHolding *tr_keeper_enter(TrKeeper *keeper, TrHolding holding);

// Frees what has been retired, and empties the table.
void tr_keeper_sweep(TrKeeper *keeper);

void tr_keeper_destroy(TrKeeper *keeper);

#endif
