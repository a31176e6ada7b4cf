// The part of a snapshot that lies outside the pool: the memory that strings and lists own.
#ifndef TR_STATE_SNAPSHOT_OWNED_H
#define TR_STATE_SNAPSHOT_OWNED_H

#include "world/engine.h"

enum { TR_SALVAGE_CHAINS = 251 };

typedef struct TrSalvaged {
    void *memory; // NULL once it is in use again
    size_t size;
    size_t next; // in its chain, counting from 1
} TrSalvaged;

// The outgoing objects' memory, for the incoming ones to use. All zeros is empty.
typedef struct TrSalvage {
    TR_ARRAY(TrSalvaged) blocks;
    size_t in_step;                   // how many were wanted again in the same order, as most are
    bool chained;                     // the rest have been sorted into chains
    size_t chains[TR_SALVAGE_CHAINS]; // by size
    TR_ARRAY(char *) placed;          // each block that has been read from the tape
} TrSalvage;

// Whether a snapshot copies it, and does not leave that to its system.
static inline bool tr_snapshot_holds(TrStatePart part) {
    return part.type && !(part.system && part.system->gather);
}

// The objects of the fixed pool, or everything else.
typedef enum TrOwners { TR_FIXED_OWNERS, TR_OTHER_OWNERS } TrOwners;

void tr_owned_write(TrEngine *engine, TrOwners owners, TrTape *tape);

// Before the pool goes back: takes the memory of every string and list, which leaves them dangling.
void tr_owned_salvage(TrEngine *engine, TrOwners owners, TrSalvage *salvage);

// After it has: gives each string and list memory of its own again, transient ones aside, and frees what is left over.
void tr_owned_read(TrTape *tape, TrSalvage *salvage);

void tr_salvage_free(TrSalvage *salvage);

#endif
