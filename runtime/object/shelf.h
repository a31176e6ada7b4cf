// Where tapes keep their bytes: in pieces, each shared by every tape that has the same bytes from the same place.
#ifndef TR_OBJECT_SHELF_H
#define TR_OBJECT_SHELF_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { TR_PIECE_SIZE = 4096 };

typedef struct TrPiece {
    struct TrPiece *next; // in its chain, or among the spares
    uintptr_t place;      // where its bytes came from; 0 once a later piece has come from there
    size_t users, size;
    char bytes[TR_PIECE_SIZE];
} TrPiece;

// All zeros is empty.
typedef struct TrShelf {
    TrPiece **chains; // the latest piece from each place
    size_t chain_count, chained;
    TrPiece *spare;
    struct TrSection *sections, *spare_sections;
    uint64_t last_edition;
    uint64_t bytes_added; // ever, for a tape to tell what it did not share
} TrShelf;

// A piece with one user, for the caller to fill and give to tr_shelf_put.
TrPiece *tr_shelf_blank(TrShelf *shelf);

// Gives that piece, or else an equal one from that place, and takes that one back.
TrPiece *tr_shelf_put(TrShelf *shelf, TrPiece *piece, uintptr_t place);

// A piece that holds this memory, of at most TR_PIECE_SIZE bytes.
TrPiece *tr_shelf_copy(TrShelf *shelf, const void *memory, size_t size);

void tr_shelf_release(TrShelf *shelf, TrPiece *piece);

// Frees the pieces that were kept to be used again, and the chains too if they are empty.
void tr_shelf_free_spare_pieces(TrShelf *shelf);

#endif
