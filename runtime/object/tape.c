#include "object/tape.h"

#include "base/check.h"

typedef struct TrSection {
    struct TrSection *next, **link; // among the shelf's, newest first
    uint64_t edition;
    size_t users;
    TrReel reel;
} TrSection;

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void put_stream_piece(TrTape *tape) {
    tape->piece->size = (size_t)(tape->at - tape->piece->bytes);
    // A place that no memory of its own is likely to have. A clash would cost only the sharing.
    uintptr_t place = ~(tape->name * TR_PIECE_SIZE + tape->streamed++);
    TrPiece *piece = tr_shelf_put(tape->shelf, tape->piece, place);
    TR_PUSH(tape->reel->stream, piece);
}

static void begin_stream_piece(TrTape *tape) {
    tape->piece = tape->reading ? tape->reel->stream.items[tape->streamed++] : tr_shelf_blank(tape->shelf);
    tape->at = tape->piece->bytes;
    tape->end = tape->at + TR_PIECE_SIZE;
}

static void tape_small(TrTape *tape, char *memory, size_t size) {
    for (size_t done = 0, step; done < size; done += step, tape->at += step) {
        if (tape->at == tape->end) {
            if (!tape->reading) {
                put_stream_piece(tape);
            }
            begin_stream_piece(tape);
        }
        step = smaller(size - done, (size_t)(tape->end - tape->at));
        if (memory) {
            memcpy(tape->reading ? memory + done : tape->at, tape->reading ? tape->at : memory + done, step);
        }
    }
}

// Pieces end at round addresses, so that they stay the same when the memory's start or end moves.
static void write_large(TrTape *tape, const char *memory, size_t size) {
    for (size_t done = 0, step; done < size; done += step) {
        step = smaller(size - done, TR_PIECE_SIZE - (uintptr_t)(memory + done) % TR_PIECE_SIZE);
        TrPiece *piece = tr_shelf_copy(tape->shelf, memory + done, step);
        TR_PUSH(tape->reel->blocks, piece);
    }
}

static void read_large(TrTape *tape, char *memory, size_t size) {
    for (size_t done = 0; done < size;) {
        const TrPiece *piece = tape->reel->blocks.items[tape->blocks++];
        TR_CHECK(piece->size <= size - done);
        if (memory) {
            memcpy(memory + done, piece->bytes, piece->size);
        }
        done += piece->size;
    }
}

void tr_tape_more(TrTape *tape, void *memory, size_t size) {
    if (size < TR_TAPE_LARGE) {
        tape_small(tape, memory, size);
    } else if (tape->reading) {
        read_large(tape, memory, size);
    } else {
        write_large(tape, memory, size);
    }
}

void tr_tape_hold(TrTape *tape, TrHold hold) {
    TR_PUSH(tape->reel->holds, hold);
}

// Last first, so that writing the reel again takes the same pieces in the same order.
static void release_pieces(TrPieces *pieces, TrShelf *shelf) {
    while (pieces->count) {
        tr_shelf_release(shelf, pieces->items[--pieces->count]);
    }
}

static void release_bytes(TrReel *reel, TrShelf *shelf) {
    release_pieces(&reel->blocks, shelf);
    release_pieces(&reel->stream, shelf);
    while (reel->holds.count) {
        TrHold hold = reel->holds.items[--reel->holds.count];
        hold.release(hold.owner, hold.item);
    }
}

static void release_section(TrSection *section, TrShelf *shelf) {
    if (--section->users) {
        return;
    }
    tr_reel_empty(&section->reel, shelf);
    *section->link = section->next;
    if (section->next) {
        section->next->link = section->link;
    }
    section->next = shelf->spare_sections;
    shelf->spare_sections = section;
}

static void release_sections_from(TrReel *reel, TrShelf *shelf, size_t first) {
    while (reel->sections.count > first) {
        release_section(reel->sections.items[--reel->sections.count], shelf);
    }
}

void tr_reel_empty(TrReel *reel, TrShelf *shelf) {
    release_bytes(reel, shelf);
    release_sections_from(reel, shelf, 0);
}

static void free_arrays(TrReel *reel) {
    free((void *)reel->stream.items);
    free((void *)reel->blocks.items);
    free((void *)reel->sections.items);
    free(reel->holds.items);
    *reel = (TrReel){0};
}

void tr_reel_free(TrReel *reel, TrShelf *shelf) {
    tr_reel_empty(reel, shelf);
    free_arrays(reel);
    for (TrSection *next; shelf->spare_sections; shelf->spare_sections = next) {
        next = shelf->spare_sections->next;
        free_arrays(&shelf->spare_sections->reel);
        free(shelf->spare_sections);
    }
    tr_shelf_free_spare_pieces(shelf);
}

// Each old section stays until its place is written, since it may be the one that is wanted there.
static void write_reel(TrReel *reel, TrShelf *shelf, uintptr_t name, TrTapeDescription *describe, void *subject) {
    release_bytes(reel, shelf);
    TrTape tape = {.shelf = shelf, .reel = reel, .name = name};
    begin_stream_piece(&tape);
    describe(&tape, subject);
    put_stream_piece(&tape);
    release_sections_from(reel, shelf, tape.sections);
    shelf->bytes_added +=
        (reel->stream.count + reel->blocks.count) * sizeof(TrPiece *) + reel->holds.count * sizeof(TrHold);
}

size_t tr_reel_write(TrReel *reel, TrShelf *shelf, TrTapeDescription *describe, void *subject) {
    uint64_t before = shelf->bytes_added;
    write_reel(reel, shelf, 0, describe, subject);
    return (size_t)(shelf->bytes_added - before);
}

void tr_reel_read(const TrReel *reel, TrShelf *shelf, TrTapeDescription *describe, void *subject) {
    TrTape tape = {.reading = true, .shelf = shelf, .reel = (TrReel *)reel};
    begin_stream_piece(&tape);
    describe(&tape, subject);
    TR_CHECK(tape.streamed == reel->stream.count && tape.blocks == reel->blocks.count);
}

static TrSection *find_section(const TrShelf *shelf, uint64_t edition) {
    TrSection *section = edition ? shelf->sections : NULL;
    while (section && section->edition > edition) {
        section = section->next;
    }
    return section && section->edition == edition ? section : NULL;
}

static TrSection *new_section(TrShelf *shelf) {
    TrSection *section = shelf->spare_sections ? shelf->spare_sections : tr_alloc_zeroed(1, sizeof *section);
    shelf->spare_sections = section->next;
    *section = (TrSection){shelf->sections, &shelf->sections, ++shelf->last_edition, 0, section->reel};
    if (section->next) {
        section->next->link = &section->next;
    }
    return shelf->sections = section;
}

static void write_section(TrTape *tape, uint64_t *edition, TrTapeDescription *describe, void *subject) {
    TrSection *section = find_section(tape->shelf, *edition);
    if (!section) {
        section = new_section(tape->shelf);
        write_reel(&section->reel, tape->shelf, (uintptr_t)edition, describe, subject);
        *edition = section->edition;
    }
    section->users++;
    size_t place = tape->sections++;
    if (place < tape->reel->sections.count) {
        release_section(tape->reel->sections.items[place], tape->shelf);
        tape->reel->sections.items[place] = section;
    } else {
        TR_PUSH(tape->reel->sections, section);
    }
}

void tr_tape_section(TrTape *tape, uint64_t *edition, TrTapeDescription *describe, void *subject) {
    if (!tape->reading) {
        write_section(tape, edition, describe, subject);
        return;
    }
    const TrSection *section = tape->reel->sections.items[tape->sections++];
    if (*edition != section->edition) {
        tr_reel_read(&section->reel, tape->shelf, describe, subject);
        *edition = section->edition;
    }
}
