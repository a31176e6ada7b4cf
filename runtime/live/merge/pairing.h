// Pairs the items of two lists, each with one other at most.
#ifndef TR_LIVE_MERGE_PAIRING_H
#define TR_LIVE_MERGE_PAIRING_H

#include <stddef.h>
#include <stdint.h>

enum { TR_OLD, TR_NEW, TR_SIDES };

typedef struct TrPairing {
    uint32_t counts[TR_SIDES];
    uint32_t *partners[TR_SIDES]; // by item: its partner, counting from 1; or 0
} TrPairing;

TrPairing tr_pairing_new(uint32_t old_count, uint32_t new_count);
TrPairing tr_pairing_copy(const TrPairing *pairing);
void tr_pairing_free(TrPairing *pairing);

static inline void tr_pair(TrPairing *pairing, uint32_t old, uint32_t new) {
    pairing->partners[TR_OLD][old] = new + 1;
    pairing->partners[TR_NEW][new] = old + 1;
}

// Pairs the free items that have equal keys, in their order. A key of 0 equals none.
void tr_pair_by_key(TrPairing *pairing, uint64_t (*key_of)(const void *user, int side, uint32_t item),
                    const void *user);

// The same, but only where no other free item on either side has the key.
void tr_pair_by_sole_key(TrPairing *pairing, uint64_t (*key_of)(const void *user, int side, uint32_t item),
                         const void *user);

#endif
