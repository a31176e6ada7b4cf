#include "net/session/wire.h"

#include <string.h>

void tr_wire_drop(TrBytes *bytes, size_t size) {
    if (size > 0) {
        bytes->count -= size;
        memmove(bytes->items, bytes->items + size, bytes->count);
    }
}

const uint8_t *tr_wire_take(TrWire *wire, uint64_t size) {
    const uint8_t *bytes = wire->at;
    if (size > wire->left) {
        *wire = (TrWire){.is_short = true};
        return NULL;
    }
    if (size > 0) {
        wire->at += size;
        wire->left -= (size_t)size;
    }
    return bytes;
}

uint64_t tr_wire_take_fixed(TrWire *wire, int size) {
    const uint8_t *bytes = tr_wire_take(wire, (uint64_t)size);
    return bytes ? tr_fixed_read(bytes, (size_t)size) : 0;
}

uint64_t tr_wire_take_count(TrWire *wire) {
    uint64_t count = 0;
    for (int shift = 0; shift < 56; shift += 7) {
        uint64_t byte = tr_wire_take_fixed(wire, 1);
        count |= (byte & 0x7f) << shift;
        if (byte <= 0x7f) {
            break;
        }
    }
    return count;
}
