// A handle, of an object or a timer, is a serial number above a slot. The serial number is never reused and is the
// identity; the slot only says where to look.
#ifndef TR_OBJECT_HANDLE_H
#define TR_OBJECT_HANDLE_H

#include <stdint.h>

enum { TR_SLOT_BITS = 24, TR_SLOT_LIMIT = 1 << TR_SLOT_BITS };

static inline uint64_t tr_handle(uint64_t serial, uint32_t slot) {
    return serial << TR_SLOT_BITS | slot;
}

static inline uint64_t tr_handle_serial(uint64_t handle) {
    return handle >> TR_SLOT_BITS;
}

static inline uint32_t tr_handle_slot(uint64_t handle) {
    return (uint32_t)(handle % TR_SLOT_LIMIT);
}

#endif
