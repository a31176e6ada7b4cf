#include "object/shelf.h"

#include <string.h>

enum { FIRST_CHAIN_COUNT = 256 };

static TrPiece **link_to(const TrShelf *shelf, uintptr_t place) {
    TrPiece **link = &shelf->chains[(place * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (shelf->chain_count - 1)];
    while (*link && (*link)->place != place) {
        link = &(*link)->next;
    }
    return link;
}

static void make_room(TrShelf *shelf) {
    if (2 * shelf->chained < shelf->chain_count) {
        return;
    }
    TrPiece **old = shelf->chains;
    size_t old_count = shelf->chain_count;
    shelf->chain_count = old_count ? 2 * old_count : FIRST_CHAIN_COUNT;
    shelf->chains = (TrPiece **)tr_alloc_zeroed(shelf->chain_count, sizeof(TrPiece *));
    for (size_t i = 0; i < old_count; i++) {
        for (TrPiece *piece = old[i], *next; piece; piece = next) {
            next = piece->next;
            piece->next = NULL;
            *link_to(shelf, piece->place) = piece;
        }
    }
    free((void *)old);
}

TrPiece *tr_shelf_blank(TrShelf *shelf) {
    TrPiece *piece = shelf->spare ? shelf->spare : tr_alloc(sizeof *piece);
    shelf->spare = shelf->spare ? piece->next : NULL;
    piece->place = piece->size = 0;
    piece->users = 1;
    return piece;
}

static TrPiece *share(TrPiece *latest, const void *bytes, size_t size) {
    if (!latest || latest->size != size || memcmp(latest->bytes, bytes, size) != 0) {
        return NULL;
    }
    latest->users++;
    return latest;
}

static TrPiece *enter(TrShelf *shelf, TrPiece **link, TrPiece *piece, uintptr_t place) {
    piece->place = place;
    piece->next = *link ? (*link)->next : NULL;
    if (*link) {
        (*link)->place = 0;
    } else {
        shelf->chained++;
    }
    shelf->bytes_added += sizeof *piece;
    return *link = piece;
}

TrPiece *tr_shelf_put(TrShelf *shelf, TrPiece *piece, uintptr_t place) {
    make_room(shelf);
    TrPiece **link = link_to(shelf, place);
    TrPiece *same = share(*link, piece->bytes, piece->size);
    if (same) {
        tr_shelf_release(shelf, piece);
    }
    return same ? same : enter(shelf, link, piece, place);
}

TrPiece *tr_shelf_copy(TrShelf *shelf, const void *memory, size_t size) {
    make_room(shelf);
    TrPiece **link = link_to(shelf, (uintptr_t)memory);
    TrPiece *piece = share(*link, memory, size);
    if (piece) {
        return piece;
    }
    piece = tr_shelf_blank(shelf);
    piece->size = size;
    memcpy(piece->bytes, memory, size);
    return enter(shelf, link, piece, (uintptr_t)memory);
}

void tr_shelf_release(TrShelf *shelf, TrPiece *piece) {
    if (--piece->users) {
        return;
    }
    if (piece->place) {
        *link_to(shelf, piece->place) = piece->next;
        shelf->chained--;
    }
    piece->next = shelf->spare;
    shelf->spare = piece;
}

void tr_shelf_free_spare_pieces(TrShelf *shelf) {
    for (TrPiece *next; shelf->spare; shelf->spare = next) {
        next = shelf->spare->next;
        free(shelf->spare);
    }
    if (!shelf->chained) {
        free((void *)shelf->chains);
        shelf->chains = NULL;
        shelf->chain_count = 0;
    }
}
