// Helps a debug engine to catch two strings or lists that share one buffer, which a plain `=` causes in C.
//
// Each string and list has a mark, `tr_keeper`, which is one of three things:
// - The engine's keeper, if it belongs to an object. A buffer that it lets go of is retired: kept readable until the
//   next check for shared buffers, and freed then.
// - Its own address plus 1, if it has no keeper and has allocated. If that mark turns up at another address, the
//   string or list is a copy, and its buffer may have been freed.
// - NULL, if it has no keeper and has not allocated.
#ifndef TR_BASE_KEEPER_H
#define TR_BASE_KEEPER_H

#include "base/memory.h"

#include <stdint.h>

typedef struct TrHolding {
    void *memory;
    const void *holder; // the string or list that has the buffer; NULL for a retired buffer
    const void *field;  // the field to name in an error: the holder, or the list that holds it
} TrHolding;

typedef struct TrKeeper {
    TR_ARRAY(TrHolding) retired;
    TrHolding *table; // by hash of `memory`; empty between checks
    size_t table_size, table_count;
} TrKeeper;

// The keeper that a mark points to, or NULL if it is not that kind of mark.
static inline TrKeeper *tr_keeper_in(void *mark) {
    return (uintptr_t)mark % 2 ? NULL : mark;
}

// The mark to give a string or a list once it has allocated.
static inline void *tr_keeper_mark(void *mark, void *holder) {
    return tr_keeper_in(mark) ? mark : (char *)holder + 1;
}

// Frees a buffer: at once with no keeper, and otherwise after the next check.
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
