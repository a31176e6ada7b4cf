// A handle, of an object or a timer, is a serial number above a slot. The serial number is the identity; the slot only
// says where to look.
//
// A restore or a load puts the counter of serial numbers back, so the same numbers are given out again. To keep an old
// reference from finding the new object, each restore or load starts a new era, and the handles made in it carry its
// number in their unused high bits. Neither the era nor the slot is saved or hashed.
#ifndef TR_OBJECT_HANDLE_H
#define TR_OBJECT_HANDLE_H

#include <stdint.h>

enum { TR_SLOT_BITS = 24, TR_SLOT_LIMIT = 1 << TR_SLOT_BITS };

static inline uint64_t tr_handle(uint64_t serial, uint32_t slot) {
    return serial << TR_SLOT_BITS | slot;
}

// The two highest bits, which no serial number reaches, say that an era follows.
enum { TR_ERA_SHIFT = 52, TR_ERA_LIMIT = 1 << 10, TR_ERA_MARK = 3 * TR_ERA_LIMIT };

// 0 if it has none.
static inline uint32_t tr_handle_era(uint64_t handle) {
    return handle >> TR_ERA_SHIFT >= TR_ERA_MARK ? (uint32_t)(handle >> TR_ERA_SHIFT) - TR_ERA_MARK : 0;
}

static inline uint64_t tr_handle_in_era(uint64_t handle, uint32_t era) {
    return era && !(handle >> TR_ERA_SHIFT) ? handle | (uint64_t)(TR_ERA_MARK + era) << TR_ERA_SHIFT : handle;
}

static inline uint64_t tr_handle_serial(uint64_t handle) {
    return (tr_handle_era(handle) ? handle % ((uint64_t)1 << TR_ERA_SHIFT) : handle) >> TR_SLOT_BITS;
}

static inline uint32_t tr_handle_slot(uint64_t handle) {
    return (uint32_t)(handle % TR_SLOT_LIMIT);
}

#endif
