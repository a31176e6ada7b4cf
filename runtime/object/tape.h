// Plain bytes, written in some order and read back in the same. One function describes a table for both directions.
#ifndef TR_OBJECT_TAPE_H
#define TR_OBJECT_TAPE_H

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

// All zeros is empty, and ready to write. It keeps its memory when it is written again.
typedef struct TrTape {
    char *bytes;
    size_t at, capacity;
    bool reading;
} TrTape;

static inline TrTape tr_tape_reader(const TrTape *tape) {
    return (TrTape){tape->bytes, 0, tape->capacity, true};
}

// The next `size` bytes, to fill or to read. They are not aligned, and move when more is written.
static inline char *tr_tape_advance(TrTape *tape, size_t size) {
    if (tape->at + size > tape->capacity) {
        tape->bytes = tr_grow(tape->bytes, &tape->capacity, tape->at + size, 1);
    }
    tape->at += size;
    return tape->bytes + tape->at - size;
}

// Writes the memory to the tape, or reads it back.
static inline void tr_tape_bytes(TrTape *tape, void *memory, size_t size) {
    if (size) {
        char *place = tr_tape_advance(tape, size);
        if (tape->reading) {
            memcpy(memory, place, size);
        } else {
            memcpy(place, memory, size);
        }
    }
}

// NOLINTNEXTLINE(bugprone-sizeof-expression)
#define TR_TAPE(tape, value) tr_tape_bytes(tape, &(value), sizeof(__typeof__(value)))

#define TR_TAPE_ARRAY(tape, array)                                   \
    (TR_TAPE(tape, (array).count), TR_RESERVE(array, (array).count), \
     tr_tape_bytes(tape, (array).items, (array).count * sizeof(__typeof__(*(array).items))))

#endif
