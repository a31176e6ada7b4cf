// Plain bytes, written in some order and read back in the same. One function describes a table for both directions.
// What has not changed since an earlier tape was written is shared with that one.
#ifndef TR_OBJECT_TAPE_H
#define TR_OBJECT_TAPE_H

#include "object/shelf.h"

#include <string.h>

// Something outside the tape that its bytes point to, and that must last as long.
typedef struct TrHold {
    void (*release)(void *owner, void *item);
    void *owner, *item;
} TrHold;

typedef TR_ARRAY(TrPiece *) TrPieces;

// What has been written. All zeros is empty.
typedef struct TrReel {
    TrPieces stream; // the small values, one after another
    TrPieces blocks; // the large ones, each in pieces of its own so that nothing before it can shift it
    TR_ARRAY(struct TrSection *) sections;
    TR_ARRAY(TrHold) holds;
} TrReel;

// A place on a reel that is being written or read.
typedef struct TrTape {
    char *at, *end; // in the stream's piece
    bool reading;
    TrShelf *shelf;
    TrReel *reel;
    TrPiece *piece;
    uintptr_t name;                    // tells its stream from other sections'
    size_t streamed, blocks, sections; // how many of each have gone by
} TrTape;

typedef void TrTapeDescription(TrTape *tape, void *subject);

// Replaces what the reel holds. Gives the bytes that it could not share.
size_t tr_reel_write(TrReel *reel, TrShelf *shelf, TrTapeDescription *describe, void *subject);
void tr_reel_read(const TrReel *reel, TrShelf *shelf, TrTapeDescription *describe, void *subject);

// The first keeps its memory on the shelf for other reels. The second frees it, and all that the shelf was keeping.
void tr_reel_empty(TrReel *reel, TrShelf *shelf);
void tr_reel_free(TrReel *reel, TrShelf *shelf);

// A part that is neither written nor read, nor even compared, while it has the edition that it had. Its owner sets
// `*edition` to 0 whenever anything that `describe` covers changes.
void tr_tape_section(TrTape *tape, uint64_t *edition, TrTapeDescription *describe, void *subject);

// While writing.
void tr_tape_hold(TrTape *tape, TrHold hold);

enum { TR_TAPE_LARGE = TR_PIECE_SIZE / 2 };

void tr_tape_more(TrTape *tape, void *memory, size_t size);

// Writes the memory to the tape, or reads it back. Reading into NULL passes over it.
static inline void tr_tape_bytes(TrTape *tape, void *memory, size_t size) {
    if (!size || !memory || size >= TR_TAPE_LARGE || size > (size_t)(tape->end - tape->at)) {
        tr_tape_more(tape, memory, size);
        return;
    }
    if (tape->reading) {
        memcpy(memory, tape->at, size);
    } else {
        memcpy(tape->at, memory, size);
    }
    tape->at += size;
}

// NOLINTNEXTLINE(bugprone-sizeof-expression)
#define TR_TAPE(tape, value) tr_tape_bytes(tape, &(value), sizeof(__typeof__(value)))

#define TR_TAPE_ARRAY(tape, array)                                   \
    (TR_TAPE(tape, (array).count), TR_RESERVE(array, (array).count), \
     tr_tape_bytes(tape, (array).items, (array).count * sizeof(__typeof__(*(array).items))))

#endif
