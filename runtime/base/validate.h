// The validator of bit sets, and a tool for other validators.
#ifndef TR_BASE_VALIDATE_H
#define TR_BASE_VALIDATE_H

#include "base/bitset.h"
#include "base/check.h"
#include "base/random.h"

// Checks that the count and the summaries agree with the members.
void tr_bitset_validate(const TrBitset *set);

// Scrambles a number. Two lists hold the same numbers, in any order, if the sums of their fingerprints are equal, so
// a validator can compare them without allocating.
static inline uint64_t tr_fingerprint(uint64_t number) {
    return tr_random_next(&number);
}

#endif
