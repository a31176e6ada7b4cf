// SplitMix64: one word of state, the same numbers on every machine.
#ifndef TR_BASE_RANDOM_H
#define TR_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t tr_random_next(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return z ^ z >> 31;
}

// From 0 up to but not including 1.
static inline double tr_random_unit(uint64_t *state) {
    return (double)(tr_random_next(state) >> 11) * 0x1p-53;
}

#endif
