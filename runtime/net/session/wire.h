// Reading what peers send, whose numbers are those of base/bytes.h.
#ifndef TR_NET_SESSION_WIRE_H
#define TR_NET_SESSION_WIRE_H

#include "state/replay/format.h"

// Takes the first `size` bytes away.
void tr_wire_drop(TrBytes *bytes, size_t size);

// Reading past the end gives zeros and sets `is_short`, so a caller need ask only once, when it has read everything.
typedef struct TrWire {
    const uint8_t *at;
    size_t left;
    bool is_short;
} TrWire;

// NULL if there are not so many.
const uint8_t *tr_wire_take(TrWire *wire, uint64_t size);
uint64_t tr_wire_take_fixed(TrWire *wire, int size);

// Below 2^56, so that a sum of a few cannot overflow.
uint64_t tr_wire_take_count(TrWire *wire);

#endif
