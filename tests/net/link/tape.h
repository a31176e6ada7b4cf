// A fuzz target's input, read as a list of choices.
#ifndef LINK_TAPE_H
#define LINK_TAPE_H

#include "state/fuzz/target.h"

typedef struct Tape {
    const uint8_t *bytes;
    size_t size;
} Tape;

static inline uint8_t take(Tape *tape) {
    return tape->size ? (tape->size--, *tape->bytes++) : 0;
}

#endif
