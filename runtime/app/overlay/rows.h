// A two-column table of text, which is what the overlay's panels show.
#ifndef TR_APP_OVERLAY_ROWS_H
#define TR_APP_OVERLAY_ROWS_H

#include "base/memory.h"

#include <troupe/text.h>

// Longer text is cut, between characters.
enum { TR_ROW_TEXT_SIZE = 128 };

typedef struct TrRow {
    char name[TR_ROW_TEXT_SIZE], value[TR_ROW_TEXT_SIZE];
    int depth;
    bool heading;
} TrRow;

typedef TR_ARRAY(TrRow) TrRows;

// Control characters become spaces, so that a row is one line. The result is good until the next is added.
TrRow *tr_rows_add(TrRows *rows, const char *name, const char *format, ...) TR_PRINTF_(3, 4);

// How many bytes of `text` come before its last character.
size_t tr_row_text_without_last(const char *text, size_t length);

#endif
